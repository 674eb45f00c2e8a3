import { LIMITS } from '../../limits'
import { inSlices } from '../text/in-slices'
import type { Line } from '../text/lines'

const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'/g

/**
 * The rows of an array literal in any language, as plain lines: `[[1, 0], [0, 1]]` or
 * `{"#.", ".#"}`. Null if the text is not mostly that.
 */
export function literalRows(text: string): Line[] | null {
  return (
    matchingRows(text, INNERMOST_BRACKETS, (row) => {
      const cells = row.trim().replace(/,$/, '')
      const isRow = /^(?:[^\s,]{1,7}|["'] ["'])[\s,]+\S/.test(cells)
      return isRow ? cells.replaceAll('\n', ' ') : null
    }) ?? matchingRows(text, QUOTED, (row) => (row.length > 1 ? row : null))
  )
}

const withoutWords = (text: string): string => text.replace(/[\s\p{L}]/gu, '')

function matchingRows(
  text: string,
  pattern: RegExp,
  toRow: (inside: string) => string | null,
): Line[] | null {
  const rows: Line[] = []
  let [number, lineEnd] = [1, text.indexOf('\n')]
  let others = 0
  for (const match of text.matchAll(pattern)) {
    const row = toRow(match[1] ?? match[2])
    if (row === null && ++others > LIMITS.side.max) return null
    if (row === null) continue
    for (; lineEnd >= 0 && lineEnd < match.index; number++)
      lineEnd = text.indexOf('\n', lineEnd + 1)
    if (rows.push({ number, text: row }) > LIMITS.side.max) return rows
  }
  const covered = rows.reduce((sum, row) => sum + row.text.length + 3, 0)
  if (rows.length < 2 || covered < text.length / 20) return null
  // Indentation, a declaration and a comment may surround the rows, but not another grid.
  const drawn = text.length > 2 * covered ? inSlices(text, withoutWords).length : 0
  return drawn > 2 * covered ? null : rows
}
