// What the symbols of a grid mean, where it keeps to no known convention.
import { counted, listed, quote } from '../../wording'
import { legendOf, symbolsFor, type Legend } from '../legend/legend'
import { meaningOfWord } from '../legend/words'
import type { ChoiceOption } from '../reading'
import { guessWalls } from './guess-walls'
import { guessMarks } from './marks'
import type { TextGrid } from './read-grid'
import { MISSING, type SymbolGrid } from './symbol-grid'
import { THIN_WALLS } from './thin-walls'
import { isFloorSymbol, isSureWall } from './walls'

/** A guess about some symbols. It is reported unless the user has said what they all mean. */
export interface Doubt {
  symbols: string[]
  message: string
  option: ChoiceOption
  isRoutine?: boolean
}

interface Guessing {
  doubts: Doubt[]
  /** Whether the walls that are given are all there are. */
  hasAllWalls: boolean
  invert?: boolean
}

export function guessLegend(text: TextGrid, given: Legend, guessing: Guessing): Legend {
  const { grid, isThinWalled } = text
  const { doubts, hasAllWalls } = guessing
  const named = namedSymbols(grid, doubts)
  const isKnown = hasAllWalls || symbolsFor(named, 'wall').length > 0
  const walls = isKnown ? [] : isThinWalled ? THIN_WALLS : wallsBeside(given, grid, guessing)
  const legend = new Map([...legendOf(walls, 'wall'), ...named, ...missingCells(text, doubts)])
  const isFree = (symbol: string) => !legend.has(symbol) && !given.has(symbol)
  for (const [symbol, sense] of guessMarks(grid, isFree, given, doubts)) legend.set(symbol, sense)
  if (!hasAllWalls) doubtFloor(grid, [...grid.counts.keys()].filter(isFree), doubts)
  return legend
}

/** Cells that are words say what they are. */
function namedSymbols(grid: SymbolGrid, doubts: Doubt[]): Legend {
  const named: Legend = new Map()
  for (const symbol of grid.counts.keys()) {
    const meaning = meaningOfWord(symbol)
    if (meaning) named.set(symbol, { meaning })
  }
  const symbols = [...named.keys()]
  const message = `${listed(symbols.map(quote))} ${named.size > 1 ? 'were' : 'was'} read by name`
  if (named.size > 0) doubts.push({ symbols, message, option: 'legend' })
  return named
}

/** Once the user has named a wall, only those that are beyond doubt are added to it. */
function wallsBeside(given: Legend, grid: SymbolGrid, { doubts, invert }: Guessing): string[] {
  const own: Doubt[] = []
  const walls = guessWalls(grid, own, invert)
  if (own.length > 0 && symbolsFor(given, 'wall').length > 0) return walls.filter(isSureWall)
  doubts.push(...own)
  return walls
}

/** The cells that short rows lack. */
export function missingCells({ shortRow }: TextGrid, doubts: Doubt[]): Legend {
  if (!shortRow) return new Map()
  const meaning = shortRow.wasTrimmed ? 'floor' : 'wall'
  const message = `line ${shortRow.line} is shorter than the longest row; the ${MISSING} cells were read as ${meaning}`
  doubts.push({ symbols: [MISSING], message, option: 'wall' })
  return legendOf([MISSING], meaning)
}

/** @param rest The symbols that have no other meaning, the commonest first. */
export function doubtFloor(grid: SymbolGrid, rest: string[], doubts: Doubt[]): void {
  if (rest.includes(' ') && grid.count('0') > 0 && grid.count('1') > 0) {
    const blanks = counted(grid.count(' '), 'blank cell was', 'blank cells were')
    const message = `among the 0s and 1s, ${blanks} read as floor`
    doubts.push({ symbols: [' '], message, option: 'wall' })
  }
  // The guess of the walls has said which of 0 and 1, or of a Tiled layer's numbers, is floor.
  const told = doubts.flatMap(({ symbols }) => symbols)
  // Beside plain floor, an O or a dash may well be something else.
  const floor = rest.find((symbol) => /^[ .]$/.test(symbol)) ?? rest.find(isFloorSymbol)
  const others = rest.filter((one) => one !== floor && !/^[ .]$/.test(one) && !told.includes(one))
  if (others.length === 0) return
  const message = `${listed(others.map(quote))} ${others.length > 1 ? 'were' : 'was'} read as floor`
  doubts.push({ symbols: others, message, option: 'legend' })
}
