import type { Level } from '../../level/level'
import { listed, quote } from '../../wording'
import { refuseUnknownJson } from '../foreign'
import { givenLegend, settleLegend, symbolsFor, warnOfAbsent, type Legend } from '../legend/legend'
import { legendEntries } from '../legend/meanings'
import { levelFromSymbols } from '../legend/place-symbols'
import { recognize, type Recognized } from '../legend/recognize'
import type { Source } from '../source'
import { doubtFloor, guessLegend, missingCells, type Doubt } from './guess-legend'
import { readLabeledMaze } from './labeled-maze'
import { readPuzzleScript } from './puzzlescript'
import { readGrid, type TextGrid } from './read-grid'
import { MISSING, type SymbolGrid } from './symbol-grid'
import { refuseIfNoGrid, refuseTableOfCells } from './walls'

/** A maze as people type it, draw it, or paste it from a program or a spreadsheet. */
export function readTextMaze(source: Source): Level {
  const { from, wall, legend: legendOption, invert } = source.options
  if (!from) {
    refuseUnknownJson(source)
    refuseTableOfCells(source.text)
  }
  const labeled = readPuzzleScript(source) ?? source.once(readLabeledMaze)
  const text: TextGrid = labeled ? { grid: labeled.grid, isThinWalled: false } : readGrid(source)
  const { grid, isThinWalled } = text
  const given = givenLegend(source, grid)
  const entries = legendEntries(legendOption)
  if (entries.length > 0 && given.size === 0) {
    warnOfAbsent(source, grid, 'in the legend', 'legend')
  }
  const convention = labeled ?? (isThinWalled ? undefined : recognize(grid, given))
  const isTold = from !== undefined || wall !== undefined || given.size > 0
  if (!convention && !isThinWalled && !isTold) refuseIfNoGrid(grid, text.skippedLines)

  const doubts: Doubt[] = []
  const guess = convention
    ? new Map([...convention.legend, ...missingCells(text, doubts)])
    : guessLegend(text, given, { doubts, hasAllWalls: wall !== undefined, invert })
  if (convention) {
    const isUnknown = (symbol: string) => !guess.has(symbol) && !given.has(symbol)
    doubtFloor(grid, [...grid.counts.keys()].filter(isUnknown), doubts)
  }
  const legend = settleLegend(source, grid, guess, given)
  if (convention) nameConvention(source, grid, convention, legend, given)
  for (const { symbols, message, option, isRoutine } of doubts) {
    const isSettled = symbols.every((symbol) => given.has(symbol))
    if (isSettled || (option === 'invert' && invert)) continue
    if (wall === undefined || symbols[0] !== MISSING) source.warn(message, option, isRoutine)
  }
  return levelFromSymbols(source, grid, legend, { rules: convention?.rules })
}

function nameConvention(
  source: Source,
  grid: SymbolGrid,
  { name, note }: Recognized,
  legend: Legend,
  given: Legend,
): void {
  source.choices.convention = name
  const marks = (['hero', 'exit'] as const).flatMap((meaning) => {
    const symbols = symbolsFor(legend, meaning).filter((symbol) => !given.has(symbol))
    return symbols.length > 0 ? `${listed(symbols.map(quote))} for the ${meaning}` : []
  })
  const isGuess = [...grid.counts.keys()].some((one) => !given.has(one) && /[^ .#]/.test(one))
  const details = `${marks.length > 0 ? `, with ${listed(marks)}` : ''}${note ? `: ${note}` : ''}`
  source.warn(`read as ${name}${details}`, isGuess ? 'legend' : undefined)
}
