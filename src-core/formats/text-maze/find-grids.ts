import { LIMITS } from '../../limits'
import { lineError, TOO_MANY_COLUMNS, TOO_MANY_ROWS } from '../guards'
import { linesOf, type Line } from '../text/lines'
import { isProse } from '../text/prose'
import { findSplitter, tidySymbol, type Splitter } from './cell-splitter'
import { evenRows } from './even-rows'
import { literalRows } from './literal'
import { unwrappedRows, wordRows } from './plain-rows'
import { notAGrid } from './symbol-grid'

/** Room for a thin-wall drawing of the largest level, and for text around it. */
const MOST_LINES = 4 * LIMITS.side.max
const LONGEST_LINE = 32 * LIMITS.side.max
const SAMPLE_ROWS = 15
const MOST_HEADER_LINES = 6
const NUMBERS = /^[\s,;("]*\d[\d\s,;x×()".-]*$/

export interface GridLines {
  /** The lines since the grid before: titles, a size header. */
  above: Line[]
  rows: Line[]
}

export interface Layout {
  grids: GridLines[]
  /** The lines after the last grid. */
  below: Line[]
  split: Splitter
}

/** Some rows from the middle of the text, where neither a header nor a note is. */
export function sampleRows(lines: readonly Line[], even = new Set<string>()): string[] {
  const drawn = lines
    .map(({ text }) => text)
    .filter((text) => /[^\s,;]/.test(text) && (even.has(text) || !isProse(text)))
  const isRowLike = drawn.map((text) => !isShortNumbers(text))
  const notSizes = drawn.slice(isRowLike.indexOf(true), isRowLike.lastIndexOf(true) + 1)
  const rows =
    notSizes.length > 0 && notSizes.length >= drawn.length / 4
      ? notSizes
      : withoutLoneNumbers(drawn)
  if (rows.length <= 3) return rows
  const start = Math.max(1, (rows.length - SAMPLE_ROWS) >> 1)
  const middle = rows.slice(start, Math.min(start + SAMPLE_ROWS, rows.length - 1))
  // A solid outer wall is the best sign that spaces are floor and do not part the cells.
  const alphabet = new Set(middle.join(''))
  const hasGaps = middle.some((row) => /\S {2,}\S/.test(row))
  const isLikeMiddle = (row: string) =>
    [...row].every((found) => alphabet.has(found)) ||
    (hasGaps && even.has(row) && /^(\S)\1+$/.test(row.trim()))
  return [...middle, ...[rows[0], rows[rows.length - 1]].filter(isLikeMiddle)]
}

/** Above two columns of numbers, a number on its own is a size. */
function withoutLoneNumbers(rows: string[]): string[] {
  const others = rows.filter((row) => !/^\s*\d+\s*$/.test(row))
  return others.length >= Math.max(2, rows.length - 2) ? others : rows
}

const isShortNumbers = (text: string): boolean =>
  /^\s*\d{1,4}(?:[\s,;x×]+\d{1,4})?[\s,;]*$/.test(text) && !/^[01]{3,}$/.test(text.trim())

/** Tells the rows of each grid in a text from the titles, sizes and notes around them. */
export function findGrids(text: string): Layout {
  const literal = literalRows(text)
  const all = checked(literal ?? linesOf(text))
  const words = wordRows(all)
  if (words) {
    const split = (line: string) => line.split(words.separator).map(tidySymbol)
    return literal ? alone(words.rows, split) : layoutOf(all, words.rows, split)
  }
  const unwrapped = literal ? null : unwrappedRows(all)
  const lines = unwrapped ?? all
  const even = evenRows(lines)
  const sample = sampleRows(lines, even)
  if (sample.length === 0) throw notAGrid('it holds only words')
  const split = findSplitter(sample)
  if (literal) return alone(lines, split)

  const isRow = rowTest(sample, split, even)
  return layoutOf(all, unwrapped ?? lines.filter((line) => isRow(line.text)), split)
}

const alone = (rows: Line[], split: Splitter): Layout => ({
  grids: [{ above: [], rows }],
  below: [],
  split,
})

function layoutOf(lines: readonly Line[], rows: readonly Line[], split: Splitter): Layout {
  const rowAt = new Map(rows.map((row) => [row.number, row]))
  const grids: GridLines[] = []
  let pending: Line[] = []
  for (const line of lines) {
    const row = rowAt.get(line.number)
    if (!row) {
      pending.push(line)
      continue
    }
    const last = grids.at(-1)
    if (last && continues(last.rows[last.rows.length - 1], pending, row)) last.rows.push(row)
    else grids.push({ above: pending, rows: [row] })
    pending = []
  }
  return withoutStrays({ grids, below: pending, split })
}

function checked(lines: Iterable<Line>): Line[] {
  const kept: Line[] = []
  for (const line of lines) {
    if (line.text.length > LONGEST_LINE) throw lineError(line.number, TOO_MANY_COLUMNS)
    if (kept.push(line) > MOST_LINES) throw lineError(line.number, TOO_MANY_ROWS)
  }
  return kept
}

function rowTest(
  sample: readonly string[],
  split: Splitter,
  even: ReadonlySet<string>,
): (line: string) => boolean {
  const alphabet = new Set(sample.flatMap((row) => [...new Set(row)]))
  const widths = sample.map((row) => split(row.trimEnd()).length).sort((a, b) => a - b)
  const width = widths[widths.length >> 1]
  const hasBlankFloor = sample.some((row) =>
    Array.from(split(row.trim())).slice(0, -1).includes(' '),
  )
  return (line) => {
    if (!/[^\s,;]/.test(line)) return hasBlankFloor && split(line).length >= width && width > 2
    const characters = [...line.trim().slice(0, 200)]
    const foreign = characters.filter((found) => !alphabet.has(found)).length / characters.length
    if (foreign === 0 && line.length > 50) return true
    const isAsWide = /[,;]$/.test(line) && split(line).length === width && width > 3
    const cells = isAsWide ? width : split(line.replace(/(?<![\s,;])[\s,;]+$/, '')).length
    if (isProse(line)) return cells === width && (foreign < 0.4 || even.has(line))
    // In a grid of one or two columns, a size looks much like a row.
    if (isShortNumbers(line) && width <= 2) {
      return cells === width && (foreign === 0 || /^[01](?:\D[01])?$/.test(line))
    }
    if (NUMBERS.test(line)) {
      const isEven = cells === width && (foreign < 0.5 || cells > 6)
      return isEven || (foreign === 0 && cells > width / 2 && !isShortNumbers(line))
    }
    return foreign < 1 || Math.abs(cells - width) <= 2
  }
}

/** A blank line parts two grids only if they differ in width, or each has a solid edge there. */
function continues(previous: Line, between: readonly Line[], next: Line): boolean {
  if (next.number === previous.number + 1) return true
  if (between.some(({ text }) => /[^\s,;]/.test(text))) return false
  const [above, below] = [previous.text.trim(), next.text.trim()]
  if (Math.abs(above.length - below.length) > 2) return false
  return !(isSolid(above) && isSolid(below) && above[0] === below[0])
}

function isSolid(row: string): boolean {
  const cells = row.replace(/[,;\t]|(?<=\S) (?=\S )/g, '').replaceAll('-', row[0])
  return !/[.0]/.test(row[0]) && cells.split(row[0]).length - 1 >= 0.8 * cells.length
}

/** Beside a real grid, a lone line is a rule or a note. Blank rows at an edge are not cells. */
function withoutStrays({ grids, below, split }: Layout): Layout {
  const isFilled = ({ text }: Line) => /[^\s,;]/.test(text)
  const fewestRows = grids.some(({ rows }) => rows.length > 1) ? 2 : 1
  const kept: GridLines[] = []
  let strays: Line[] = []
  for (const { above, rows } of grids) {
    while (rows.length > 0 && !isFilled(rows[rows.length - 1])) rows.pop()
    strays = strays.concat(above.filter(isFilled))
    if (rows.filter(isFilled).length < fewestRows) strays = strays.concat(rows.filter(isFilled))
    else kept.push({ above: strays.splice(0), rows: rows.slice(rows.findIndex(isFilled)) })
  }
  if (kept.length === 0) throw notAGrid('it has no rows of cells')
  const after = strays.concat(below.filter(isFilled))
  const unexplained = [...kept.flatMap(({ above }) => above), ...after].filter(
    ({ text }) => !isProse(text) && !/^\s*<\/?\w/.test(text),
  )
  if (unexplained.length > Math.max(MOST_HEADER_LINES, kept.flatMap(({ rows }) => rows).length)) {
    throw notAGrid('most of its lines are not rows of one length')
  }
  return { grids: kept, below: after, split }
}
