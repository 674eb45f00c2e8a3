import { legendEntries, type Meaning } from '#core/formats/legend/meanings'
import type { Project } from '#core/formats/project/project'
import type { Choices } from '#core/formats/reading'
import type { ImportOptions } from '../file-state'

/** A symbol, or a type of object, as the preview lists it. */
export interface LegendRow {
  key: string
  label: string
  count: number
  meaning: Meaning
}

const SWAPPED: Partial<Record<Meaning, Meaning>> = { wall: 'floor', floor: 'wall' }

export const entryOf = (key: string, meaning: Meaning): string => `${key}=${meaning}`

/** With what the user has chosen, which a reading may not have caught up with. */
export function legendRows(
  { symbols = [], objects = [] }: Choices,
  options: ImportOptions,
  project?: Project,
) {
  const chosen = new Map(legendEntries(options.legend))
  return {
    symbols: symbols.map(({ symbol, name, count, meaning: read }): LegendRow => {
      const meaning = chosen.get(symbol) ?? read
      return {
        key: symbol,
        label: name ? `${symbol} ${name}` : symbol.trim() || 'space',
        count,
        meaning: (options.invert && SWAPPED[meaning]) || meaning,
      }
    }),
    objects: objects.map(({ type, count, meaning }): LegendRow => ({
      key: type,
      label: type,
      count,
      meaning: chosen.get(type) ?? project?.things.get(type)?.meaning ?? meaning,
    })),
  }
}

/** The legend without what it says of these. */
export function legendWithout(
  { legend }: ImportOptions,
  rows: readonly { key: string }[],
): string[] {
  return legendEntries(legend)
    .filter(([key]) => !rows.some((row) => row.key === key))
    .map(([key, meaning]) => entryOf(key, meaning))
}

/** All the other symbols are fixed as they are shown, so that no guess about them shifts. */
export function withSymbol(
  options: ImportOptions,
  rows: readonly LegendRow[],
  key: string,
  meaning: Meaning,
): ImportOptions {
  const entries = rows.map((row) => entryOf(row.key, row.key === key ? meaning : row.meaning))
  const legend = [...legendWithout(options, rows), ...entries]
  // A Maze file has no legend, so with one it is read as a text maze.
  const from = options.from === 'maze' ? 'ascii' : options.from
  return { ...options, from, legend, wall: undefined, invert: undefined }
}

export const withObject = (
  options: ImportOptions,
  key: string,
  meaning: Meaning,
): ImportOptions => ({
  ...options,
  legend: [...legendWithout(options, [{ key }]), entryOf(key, meaning)],
})
