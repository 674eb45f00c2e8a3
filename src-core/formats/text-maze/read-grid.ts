import { LIMITS } from '../../limits'
import { chooseLevelOrFirst } from '../choose'
import { lineError, reject, sizeProblem, TOO_MANY_COLUMNS, TOO_MANY_ROWS } from '../guards'
import type { Source } from '../source'
import type { Line } from '../text/lines'
import { warnOfSkipped } from '../text/prose'
import { counted } from '../../wording'
import type { Splitter } from './cell-splitter'
import { findGrids } from './find-grids'
import { SizeHeader } from './size-header'
import { MISSING, SymbolGrid } from './symbol-grid'
import { redrawThinWalls } from './thin-walls'

export interface TextGrid {
  grid: SymbolGrid
  isThinWalled: boolean
  /** As titles or notes. */
  skippedLines?: number
  /** The first row that ends early, and whether it seems to have lost only spaces. */
  shortRow?: { line: number; wasTrimmed: boolean }
}

function layoutOf({ text }: Source) {
  const layout = findGrids(text)
  const { grids, below } = layout
  const names = grids.map(({ rows }) => `The grid at line ${rows[0].number}`)
  return { ...layout, names, others: grids.flatMap(({ above }) => above).length + below.length }
}

/** The symbols of the chosen grid in a text. */
export function readGrid(source: Source): TextGrid {
  const { grids, below, split, names, others } = source.once(layoutOf)
  const { above, rows } = grids[grids.length > 1 ? chooseLevelOrFirst(source, names) : 0]
  const header = new SizeHeader(above)
  const read = readThinWalls(source, rows, header) ?? readRows(source, rows, split, header)

  const { width, height } = read.grid
  const fits =
    header.fits(width, height) || (read.isThinWalled && header.fits(width >> 1, height >> 1))
  if (header.sizes.length > 0 && !fits) {
    const size = `${counted(width, 'column')} and ${counted(height, 'row')}`
    const claim = `line ${header.lines[0].number} says ${header.sizes.join(' by ')}`
    source.warn(`${claim}, but the grid has ${size}`)
  }
  const notes = grids.length === 1 ? below : []
  const skipped = [...above.filter((line) => !header.lines.includes(line)), ...notes]
  warnOfSkipped(source, skipped)
  return { ...read, skippedLines: grids.length > 1 ? others / grids.length : skipped.length }
}

function readThinWalls(source: Source, rows: readonly Line[], header: SizeHeader): TextGrid | null {
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S|$/)), Infinity)
  const drawing = rows.map(({ text }) => text.slice(indent))
  const redrawn = redrawThinWalls(drawing)
  if (!redrawn) return null
  const [width, height] = [redrawn[0].length, redrawn.length]
  const countsCharacters =
    header.sizes.length === 2 && header.fits(drawing[0].trimEnd().length, rows.length)
  if (countsCharacters) {
    source.warn('the size above the drawing counts characters, so each character is a cell', 'wall')
    return null
  }
  reject(sizeProblem(width, height), rows[0].number)
  const grid = new SymbolGrid(width, height)
  redrawn.forEach((row, y) => grid.setRow(y, row))
  return { grid, isThinWalled: true }
}

/** Where a row's cells start and end, blank ones aside. */
function filledSpan(cells: ArrayLike<string>): { start: number; end: number } {
  let [start, end] = [0, cells.length]
  while (end > 0 && cells[end - 1] === ' ') end--
  while (start < end && cells[start] === ' ') start++
  return { start: end === 0 ? Infinity : start, end }
}

/** A row or column of headings that count up, as a spreadsheet or a data frame adds. */
function countsUp(cells: readonly string[]): boolean {
  // R names its columns V1, V2 and so on.
  const rank = (cell = '') =>
    /^[A-Z]$/i.test(cell)
      ? parseInt(cell, 36) - 10
      : Number(cell.replace(/^[A-Z]+[._]?(?=\d)/i, ''))
  const first = rank(cells[0])
  const isLong = cells.length > (/^\D+\d/.test(cells[0]) ? 1 : 3)
  return (
    isLong && (first === 0 || first === 1) && cells.every((cell, at) => rank(cell) === first + at)
  )
}

/** Where blanks are the walls, the outer wall is a blank line all round but for its ways in. */
function hasBlankFrame(rows: readonly Line[], left: number, right: number): boolean {
  if (left !== 1 || rows.length < 5 || rows.some(({ text }) => text.length !== right + 1))
    return false
  const [path] = rows[1].text.trim()
  return [rows[0], rows[rows.length - 1]].every(({ text }) => text.trim() === path)
}

function readRows(
  source: Source,
  lines: readonly Line[],
  split: Splitter,
  header: SizeHeader,
): TextGrid {
  const hasHeadings = countsUp(Array.from(split(lines[0].text)).filter((cell) => cell !== ' '))
  const rows = hasHeadings && lines.length > 1 ? lines.slice(1) : lines
  if (rows.length > LIMITS.side.max) throw lineError(rows[LIMITS.side.max].number, TOO_MANY_ROWS)
  // Rows are split once to be measured and again to be read: all their cells at once are too many.
  const spans = rows.map(({ number, text }) => {
    const cells = split(text)
    const span = filledSpan(cells)
    if (span.end - span.start > LIMITS.side.max + 1) throw lineError(number, TOO_MANY_COLUMNS)
    return { ...span, number, length: cells.length, first: cells[0], second: cells[1] }
  })
  let left = Math.min(...spans.map(({ start }) => start))
  if (countsUp(spans.map(({ first }) => first))) {
    left = spans.every(({ second }) => second === ' ') ? 2 : 1
  }
  let right = Math.max(...spans.map(({ end }) => end))
  // Blank columns at the sides are indentation or trailing spaces, unless the header counts them.
  const claimed = header.widthFor(rows.length) ?? 0
  if (claimed > right - left && spans.some(({ length }) => length >= claimed)) {
    ;[left, right] = [0, Math.max(right, claimed)]
  }
  if (hasBlankFrame(rows, left, right)) [left, right] = [0, right + 1]
  reject(sizeProblem(right - left, rows.length), rows[0].number)

  const grid = new SymbolGrid(right - left, rows.length)
  rows.forEach(({ text }, y) => {
    const cells = split(text)
    grid.setRow(y, left > 0 ? Array.from(cells).slice(left) : cells, MISSING)
    source.reportProgress(y, rows.length)
  })
  const short = spans.filter(({ length }) => length < right)
  const wasTrimmed = grid.count(' ') > 0 && spans.length - short.length > 1
  return { grid, isThinWalled: false, shortRow: short[0] && { line: short[0].number, wasTrimmed } }
}
