import type { AnyValues } from '../../level/thing'
import { listed, quote } from '../../wording'
import { projectLegend } from '../project/apply'
import type { Source } from '../source'
import { cellsOf } from '../text-maze/cell-splitter'
import { MISSING, type SymbolGrid } from '../text-maze/symbol-grid'
import { legendEntries, type Meaning } from './meanings'

/** A meaning, with what a game's convention knows beyond it. */
export interface Sense {
  readonly meaning: Meaning
  /** Fields of the thing, or the `amount` of gold. */
  readonly values?: AnyValues
  /** An exit that takes a key: a door stands on it. */
  readonly isLocked?: boolean
  /** A block or hero that starts on a heavy plate. */
  readonly isOnPlate?: boolean
  /** A portal in a dead end, which leads to the cell in front of its partner. */
  readonly leadsPast?: boolean
}

/** By symbol. One that is left out is floor. */
export type Legend = Map<string, Sense>

export const legendOf = (symbols: readonly string[], meaning: Meaning): Legend =>
  new Map(symbols.map((symbol) => [symbol, { meaning }]))

export const symbolsFor = (legend: Legend, meaning: Meaning): string[] =>
  [...legend].filter(([, sense]) => sense.meaning === meaning).map(([symbol]) => symbol)

/** What the options `wall` and `legend`, or else the project, say of the symbols in this grid. */
export function givenLegend(source: Source, grid: SymbolGrid): Legend {
  const { wall, legend } = source.options
  const given = legendOf(wall === undefined ? [] : symbolsIn(wall, grid), 'wall')
  if (wall && given.size === 0) warnOfAbsent(source, grid, quote(wall), 'wall')
  for (const [symbols, meaning] of legendEntries(legend)) {
    for (const symbol of symbolsIn(symbols, grid)) given.set(symbol, { meaning })
  }
  for (const [symbol, sense] of projectLegend(source, grid)) {
    if ((given.get(symbol) ?? sense).meaning === sense.meaning) given.set(symbol, sense)
  }
  return given
}

export function warnOfAbsent(
  source: Source,
  grid: SymbolGrid,
  wanted: string,
  option: 'wall' | 'legend',
) {
  const present = listed([...grid.counts.keys()].map(quote))
  source.warn(`no cell is ${wanted}; the symbols are ${present}`, option)
}

/** A symbol a character, or apart by commas where some are longer. */
function symbolsIn(text: string, grid: SymbolGrid): string[] {
  if (grid.count(text)) return [text]
  const isList = text.includes(',') && !grid.count(',')
  const hasLongSymbols = [...grid.counts.keys()].some((one) => one !== MISSING && /^\d\d/.test(one))
  const isWhole =
    (grid.names.size > 0 && /[\p{L}\d]{2}/u.test(text)) ||
    text === MISSING ||
    (hasLongSymbols && /^-?\d+$/.test(text))
  const wanted = isList ? text.split(',') : isWhole ? [text] : Array.from(cellsOf(text))
  const isNamed = (symbol: string) =>
    wanted.some((name) => name.toLowerCase() === grid.names.get(symbol)?.toLowerCase())
  return [...grid.counts.keys()].filter((symbol) => wanted.includes(symbol) || isNamed(symbol))
}

/**
 * The guess, corrected by what the user has said, and offered as choices. With the `wall` option,
 * only the symbols that it names are walls.
 */
export function settleLegend(
  source: Source,
  grid: SymbolGrid,
  guess: Legend,
  given: Legend,
): Legend {
  const replaced: Meaning[] = source.options.wall === undefined ? [] : ['wall']
  for (const meaning of ['hero', 'exit'] as const) {
    if (symbolsFor(given, meaning).length > 0) replaced.push(meaning)
  }
  const legend = new Map(
    [...guess].filter(
      ([symbol, { meaning }]) =>
        grid.count(symbol) && (given.has(symbol) || !replaced.includes(meaning)),
    ),
  )
  for (const [symbol, sense] of given) {
    const guessed = legend.get(symbol)
    const kept = guessed?.meaning === sense.meaning ? guessed : undefined
    legend.set(symbol, { ...kept, ...sense, values: { ...kept?.values, ...sense.values } })
  }
  source.choices.symbols = [...grid.counts].map(([symbol, count]) => {
    const meaning = legend.get(symbol)?.meaning ?? 'floor'
    const name = grid.names.get(symbol)
    return { symbol, count, isWall: meaning === 'wall', meaning, ...(name && { name }) }
  })
  return legend
}
