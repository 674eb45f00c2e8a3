import { listed, quote } from '../../wording'
import { filledLines, take } from '../text/lines'
import type { Doubt } from './guess-legend'
import { isZeroTheWall } from './polarity'
import { MISSING, notAGrid, type SymbolGrid } from './symbol-grid'

/** Walls wherever they are: a hash, blocks and box drawing. */
const SURE_WALL = /^(?:[#＃■◼⬛🧱\u2500-\u2590\u2592-\u259f])$/u
/** Walls in some mazes, and treasure, a path or a player in others. */
const LIKELY_WALL = /^[Xx%@*Ww░]$/
const FLOOR = /^(?:[ ._0Oo·□◻⬜░-]|missing)$/
export const MOST_OF_A_MARK = 2
/** A few rows among many lines of words are a table or a rule in a document. */
const FEWEST_ROWS_AMONG_WORDS = 4
const MOST_NOTES = 12

/** More may be the letters of a spreadsheet's columns. */
const MOST_HEADINGS = 12
const TABLE_HEADINGS = [
  ['n|north|up|top', 'e|east|right', 's|south|down|bottom', 'w|west|left'],
  ['x|col|column', 'y|row', '[a-z]{4,}'],
]

export const isFloorSymbol = (symbol: string): boolean => FLOOR.test(symbol)
export const isSureWall = (symbol: string): boolean => SURE_WALL.test(symbol)

/** Its headings give it away: the four sides, or a cell's two coordinates. */
export function refuseTableOfCells(text: string): void {
  const lines = take(filledLines(text), MOST_NOTES).map((line) => line.text.slice(0, 200))
  const fieldsOf = (line = '') => line.replace(/\(.*?\)/g, '0').split(/[,;\t]/)
  lines.forEach((line, at) => {
    const [headings, values] = [fieldsOf(line), fieldsOf(lines[at + 1])]
    if (headings.length > MOST_HEADINGS || values.length !== headings.length) return
    const isNamed = (names: string) =>
      headings.some((one) => new RegExp(`^\\W*(?:${names})\\W*$`, 'i').test(one))
    if (
      values.some((value) => /\d/.test(value)) &&
      TABLE_HEADINGS.some((all) => all.every(isNamed))
    )
      throw notAGrid(`it is a table with a row for each cell, under ${quote(line)}`)
  })
}

/** Text that is not a maze has uneven lines and many symbols, none of which stands out. */
export function refuseIfNoGrid(grid: SymbolGrid, skippedLines = 0): void {
  const isEven = grid.count(MISSING) === 0 && grid.width > 1 && grid.height > 1
  if (isEven && skippedLines <= grid.height) return
  if (grid.height < FEWEST_ROWS_AMONG_WORDS && skippedLines > MOST_NOTES)
    throw notAGrid('it is mostly words')
  const isFamiliar = (symbol: string) =>
    [SURE_WALL, LIKELY_WALL, FLOOR, /^[1SEG+|]$/].some((kind) => kind.test(symbol))
  const symbols = [...grid.counts.keys()].filter((symbol) => symbol !== MISSING)
  const isTiny = grid.width < 3 || grid.height < 3
  const explained = symbols.filter((symbol, rank) => isFamiliar(symbol) || (rank < 3 && !isTiny))
  const total = (some: string[]) => some.reduce((sum, symbol) => sum + grid.count(symbol), 0)
  if (total(explained) < 0.75 * total(symbols)) {
    throw notAGrid(`its symbols (${listed(symbols.map(quote))}) are not those of walls and floor`)
  }
  if (grid.count(MISSING) > (isTiny ? 0.2 : 0.5) * grid.cells.length) {
    throw notAGrid('its lines differ too much in length')
  }
}

/** By what the symbols usually stand for. */
export function wallsByLook(grid: SymbolGrid, doubts: Doubt[]): string[] {
  const symbols = [...grid.counts.keys()].filter((symbol) => symbol !== MISSING)
  const border = grid.borderCounts()
  const [outer] = border.keys()
  const lines = ['|', '+'].some((symbol) => border.has(symbol)) && grid.count('-') > 0
  const sure = symbols.filter(
    (symbol) => SURE_WALL.test(symbol) || (lines && /^[-+|]$/.test(symbol)),
  )
  const likely = symbols
    .filter((symbol) => LIKELY_WALL.test(symbol))
    .sort((a, b) => (border.get(b) ?? 0) - (border.get(a) ?? 0))
  const known = [...sure, ...likely]
  const isBinary = grid.count('1') > 0 && grid.count('0') > 0
  if (isBinary && known.every((symbol) => grid.count(symbol) <= MOST_OF_A_MARK)) {
    const isFramed = outer !== '1' && !isFloorSymbol(outer)
    return [guessBinaryWall(grid, outer, doubts), ...(isFramed ? [outer] : [])]
  }
  if (known.length === 0) return guessUnknownWall(grid, symbols, doubts)
  const hasFloor = symbols.some((symbol) => isFloorSymbol(symbol) && !likely.includes(symbol))
  // Within a frame of another symbol, an X or a W is a mark.
  const isOtherFrame =
    !isFloorSymbol(outer) && !known.includes(outer) && border.get(outer)! > grid.width + grid.height
  if (sure.length === 0 && hasFloor && isOtherFrame) return guessUnknownWall(grid, symbols, doubts)

  const walls = sure.length > 0 ? sure : likely.splice(0, 1)
  // A percent sign is a wall anywhere. The others may be a drawn path, unless they are on the border.
  const isAlsoWall = (symbol: string) =>
    ((symbol === '%' ? grid.counts : border).get(symbol) ?? 0) > MOST_OF_A_MARK
  const alsoWalls = hasFloor ? [...likely, ...(lines ? [] : ['|'])].filter(isAlsoWall) : []
  if (alsoWalls.length > 0) {
    const message = `${listed([...walls, ...alsoWalls].map(quote))} were all read as walls`
    doubts.push({ symbols: alsoWalls, message, option: 'wall' })
  }
  return [...walls, ...alsoWalls]
}

function guessBinaryWall(grid: SymbolGrid, outer: string, doubts: Doubt[]): string {
  const marks = [...grid.counts]
    .filter(([symbol, count]) => count === 1 && symbol !== '0' && symbol !== '1')
    .flatMap(([symbol]) => [...grid.indexesOf(symbol)])
  // Where the corridors are paved with a third digit, such as 2 for food, 0 is only empty space.
  const isPaved = [...grid.counts].some(
    ([symbol, count]) =>
      /^[2-9]$/.test(symbol) && symbol !== outer && count > grid.cells.length / 10,
  )
  const [wall, floor] = !isPaved && isZeroTheWall(grid.toMaze(['1']), marks) ? '01' : '10'
  const message = `${wall} was read as wall and ${floor} as floor`
  doubts.push({ symbols: [wall, floor], message, option: 'invert' })
  return wall
}

/** The symbol that makes the border, or else the commonest that is not plainly floor. */
function guessUnknownWall(grid: SymbolGrid, symbols: string[], doubts: Doubt[]): string[] {
  const [outer] = [...grid.borderCounts().keys()].filter((symbol) => symbol !== MISSING)
  const isCommon = (symbol: string) => grid.count(symbol) > MOST_OF_A_MARK
  const canBeWall = (symbol: string) =>
    symbol === '1' || (isCommon(symbol) && !/^[ .SE-]$/.test(symbol))
  const hasTwoKinds = symbols.some((symbol) => symbol !== outer && isCommon(symbol))
  const wall =
    canBeWall(outer) && (hasTwoKinds || !isFloorSymbol(outer))
      ? outer
      : symbols.find((symbol) => symbol !== outer && canBeWall(symbol))
  if (wall === undefined) return []
  doubts.push({ symbols: [wall], message: `${quote(wall)} was read as wall`, option: 'wall' })
  return [wall]
}
