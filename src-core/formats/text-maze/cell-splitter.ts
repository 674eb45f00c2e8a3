import { TILE_BITS } from '../tiled/tiled-node'

/** Parts a line into the symbols of its cells. An empty cell is a space. */
export type Splitter = (line: string) => ArrayLike<string>

const SEPARATORS = [',', ';', '\t']
const BOX_DRAWING = /[\u2500-\u257f]/
const LONGEST_SYMBOL = 7
/** The highest bits of a tile's number in Tiled say how it is flipped. */
const FLIPPED_TILE = /^-?\d{9,10}$/
const TILE_NUMBER = /^(?![01]+$)[1-9]\d{3,4}$/
/** A character with its accents, or an emoji of several code points. */
const GLYPH = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gsu
const SPACED_SYMBOL = new RegExp(
  String.raw`^(?:${GLYPH.source}|-?[1-9]\d{0,2}|-?\d\.\d*(?:[eE][+-]\d+)?|'.'|".")$`,
  'u',
)

/** What a reader sees as characters. Whether an emoji is asked for in color makes no difference. */
export const cellsOf = (text: string): ArrayLike<string> =>
  /\p{M}|[\u{10000}-\u{10ffff}]|\u200d/u.test(text)
    ? (text.replace(/\ufe0e|\ufe0f/g, '').match(GLYPH) ?? [])
    : text

export const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > 0.7 * items.length

/** Works out from some rows how their cells stand apart. */
export function findSplitter(rows: readonly string[]): Splitter {
  const separator = findSeparator(rows)
  if (separator) return (line) => line.split(separator).map(tidySymbol)

  const words = rows.map((row) => row.trim().split(/\s+/))
  const isSpaced =
    !rows.some((row) => BOX_DRAWING.test(row)) &&
    isMost(words, (row) => row.length > 1) &&
    words.every((row) => isMost(row, (word) => SPACED_SYMBOL.test(word)))
  if (!isSpaced) return drawnSplitter(rows)
  // Rows as in "#   # #", where a space is both what parts the cells and the floor.
  const outlines = new Set(rows.map((row) => row.trimEnd().replace(/\S/gu, '#')))
  const hasGaps = outlines.size > 1 && words.flat().every((word) => cellsOf(word).length === 1)
  if (hasGaps && rows.some((row) => /\S {3}/.test(row.trimEnd()))) {
    const indent = Math.min(...rows.map((row) => row.search(/\S/)))
    const isAligned = rows.every((row) => /^(?:. )*.?$/u.test(row.slice(indent).trimEnd()))
    if (!isAligned) return drawnSplitter(rows)
    return (line) => [...line.slice(indent)].filter((_, at) => at % 2 === 0)
  }
  return (line) => line.trim().split(/\s+/).map(tidySymbol)
}

export function findSeparator(rows: readonly string[]): string | undefined {
  return SEPARATORS.find((separator) =>
    isMost(rows, (row) => {
      const cells = (separator === '\t' ? row.trim() : row).split(separator)
      return cells.length > 1 && cells.every(isOneSymbol)
    }),
  )
}

function isOneSymbol(cell: string): boolean {
  const symbol = tidySymbol(cell)
  return (
    SPACED_SYMBOL.test(symbol) ||
    TILE_NUMBER.test(symbol) ||
    (symbol.length <= LONGEST_SYMBOL && /^(?!(.)\1)\w+$/.test(symbol))
  )
}

/** Without the quotes, decimals and exponent that a spreadsheet or a program adds. */
export function tidySymbol(cell: string): string {
  if (cell.length === 1 && cell < '\x80') return cell
  const trimmed = cell.trim().replaceAll('\ufe0f', '').normalize('NFKC').replace('−', '-')
  if (trimmed.length <= 1) return trimmed || ' '
  const bare = trimmed.replace(/^(["'])(.*)\1$/, '$2')
  if (FLIPPED_TILE.test(bare) && !/^[01]+$/.test(bare)) return String(Number(bare) & TILE_BITS)
  return /^-?\d+[.eE][\deE+-]*$/.test(bare) && Number.isInteger(Number(bare))
    ? String(Number(bare))
    : bare || ' '
}

/** A character is a cell. A tab is as wide as makes the rows most even. */
function drawnSplitter(rows: readonly string[]): Splitter {
  const unevenness = (size: number) =>
    new Set(rows.map((row) => expandTabs(row, size).trimEnd().length)).size
  const tabSize = [4, 8, 1].reduce((best, size) =>
    unevenness(size) < unevenness(best) ? size : best,
  )
  return (line) => cellsOf(expandTabs(line, tabSize))
}

function expandTabs(line: string, size: number): string {
  let added = 0
  return line.replaceAll('\t', (_, at: number) => {
    const spaces = size - ((at + added) % size)
    added += spaces - 1
    return ' '.repeat(spaces)
  })
}
