import { LIMITS } from '../../limits'
import { inSlices } from '../../text/in-slices'
import { filledLines, lineAt, lineFinder, take, type Line } from '../text/lines'

const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g
const FLAT_LIST = /= ?[[{]([\d\s,;-]+)[\]}]/
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'/g
/** A table whose every number is in quotes. */
const QUOTED_NUMBERS = /^\s*(?:"(?![01]{3})-?\d+"[,;\t])+"-?\d+"[,;]?\n"-?\d+"[,;\t]"/
/** The same, of words. */
const QUOTED_WORDS = /^\s*(?:"[a-z]\w*"[,;\t])+"[a-z]\w*"\n"/i
/** A table of numbers, as R writes it. */
const QUOTED_HEADINGS = /^\s*"[^\n]*"\n(?:"\d+"[,;\t ])?-?\d+[,;\t ]/

/**
 * The rows of an array literal in any language, as plain lines: `[[1, 0], [0, 1]]` or
 * `{"#.", ".#"}`. Null if the text is not mostly that.
 */
export function literalRows(text: string): Line[] | null {
  const lists = matchingRows(text, INNERMOST_BRACKETS, (row) => {
    const cells = row.trim().replace(/,$/, '')
    const isRow = /^(?:[^\s,]{1,7}|["'](?: |\w+)["'])[\s,]+\S/.test(cells)
    return isRow ? cells.replaceAll('\n', ' ') : null
  })
  if (lists) return withoutPairs(lists)
  if (
    [QUOTED_NUMBERS, QUOTED_WORDS, QUOTED_HEADINGS].some((table) =>
      table.test(text.slice(0, 100_000)),
    )
  )
    return null
  return matchingRows(text, QUOTED, (row) => (row.length > 1 ? row : null)) ?? flatRows(text)
}

/** Among longer rows, a pair is a position, such as the start. */
function withoutPairs(rows: Line[]): Line[] {
  const longer = rows.filter(({ text }) => !/^[^\s,]+[\s,]+[^\s,]+$/.test(text))
  return longer.length > rows.length / 2 ? longer : rows
}

/** One list of numbers for the whole grid, a row a line, as in C or MATLAB. */
function flatRows(text: string): Line[] | null {
  const list = FLAT_LIST.exec(text)
  if (!list) return null
  const linesAbove = lineAt(text, list.index) - 1
  const rows = take(filledLines(list[1]), LIMITS.side.max + 1).map((row) => ({
    number: linesAbove + row.number,
    text: row.text.replace(/[,;]$/, ''),
  }))
  return rows.length > 1 ? rows : null
}

const withoutWords = (text: string): string => text.replace(/[\s\p{L}]/gu, '')

function matchingRows(
  text: string,
  pattern: RegExp,
  toRow: (inside: string) => string | null,
): Line[] | null {
  const rows: Line[] = []
  const lineOf = lineFinder(text)
  let others = 0
  for (const match of text.matchAll(pattern)) {
    const row = toRow(match[1] ?? match[2])
    if (row === null && ++others > LIMITS.side.max) return null
    if (row === null) continue
    if (rows.push({ number: lineOf(match.index), text: row }) > LIMITS.side.max) return rows
  }
  const covered = rows.reduce((sum, row) => sum + row.text.length + 3, 0)
  if (rows.length < 2 || covered < text.length / 20) return null
  // Indentation, a declaration and a comment may surround the rows, but not another grid.
  const drawn = text.length > 2 * covered ? inSlices(text, withoutWords).length : 0
  return drawn > 2 * covered ? null : rows
}
