import { InputError } from '../../input-error'
import { fileExtension } from '../file-name'
import type { Format } from '../format'
import type { Source } from '../source'
import type { Line } from '../text/lines'
import { collectionOf, readCollection } from './collection'
import { expandRows } from './rows'
import { splitText } from './split-text'
import { entriesOf } from './titles'
import { writeXsb } from './write-xsb'

const EXTENSIONS = ['xsb', 'sok']
const SAMPLE_CHARACTERS = 100_000
const SAMPLE_LEVELS = 3

export const xsbFormat: Format = {
  id: 'xsb',
  label: 'Sokoban (XSB)',
  extensions: EXTENSIONS,
  reader: {
    recognizes(source) {
      if (source.hasLegend) return false
      const { boards } = splitText(source.text.slice(0, SAMPLE_CHARACTERS))
      const isNamedSo = EXTENSIONS.includes(fileExtension(source.options.fileName ?? ''))
      return isNamedSo ? boards.length > 0 : boards.slice(0, SAMPLE_LEVELS).some(isPlainlySokoban)
    },
    read: (source) => readCollection(source, source.once(readText)),
  },
  write: writeXsb,
}

const readText = ({ text }: Source) => collectionOf(entriesOf(splitText(text)))

/** Other mazes have # @ $ and dots too, but not one player and just as many blocks as plates. */
function isPlainlySokoban(lines: readonly Line[]): boolean {
  try {
    const symbols = expandRows(lines).reduce((all, { text }) => all + text, '')
    const count = (pattern: RegExp) => symbols.length - symbols.replace(pattern, '').length
    const blocks = count(/[$*]+/g)
    // Stars alone are as often treasure, or a drawn route.
    return count(/[@+]+/g) === 1 && symbols.includes('$') && blocks === count(/[.*+]+/g)
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}
