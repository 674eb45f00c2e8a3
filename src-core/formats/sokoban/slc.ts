import type { Format } from '../format'
import type { Source } from '../source'
import { collectionOf, readCollection, type Collection } from './collection'

const SAMPLE_CHARACTERS = 10_000

export const slcFormat: Format = {
  id: 'slc',
  label: 'Sokoban collection (SLC)',
  extensions: ['slc'],
  reader: {
    recognizes({ text }) {
      const start = text.slice(0, SAMPLE_CHARACTERS)
      return /^\s*</.test(start) && /<SokobanLevels[\s>]/.test(start)
    },
    read: (source) => readCollection(source, source.once(readXml)),
  },
}

function readXml(source: Source): Collection {
  const sets = source.xml.children('LevelCollection')
  const entries = sets.flatMap((set) =>
    set.children('Level').map((level) => ({
      title: level.attribute('Id')?.trim() ?? '',
      author: level.attribute('Copyright') || (set.attribute('Copyright') ?? ''),
      line: source.lineAt(level.start),
      lines: level
        .children('L')
        .map((row) => ({ number: source.lineAt(row.start), text: row.text.trimEnd() })),
    })),
  )
  return collectionOf(entries)
}
