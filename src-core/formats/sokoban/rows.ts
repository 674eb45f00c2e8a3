import { LIMITS } from '../../limits'
import { quote } from '../../wording'
import { lineError, TOO_MANY_COLUMNS, TOO_MANY_ROWS } from '../guards'
import type { Line } from '../text/lines'

/** The other spellings that .sok files and mail use. */
const USUAL: Record<string, string> = { '-': ' ', _: ' ', p: '@', P: '+', b: '$', B: '*' }

export const STRANGE_SYMBOL = /[^ #@+$*.\-_pPbB\d()|]/u

/** The rows that a level's lines stand for, in the usual symbols and without a common indent. */
export function expandRows(lines: readonly Line[]): Line[] {
  const rows: Line[] = []
  for (const { number, text } of lines) {
    const [strange] = STRANGE_SYMBOL.exec(text) ?? []
    if (strange) {
      const found = strange === '\t' ? 'a tab' : quote(strange)
      throw lineError(number, `found ${found}; a Sokoban row has only # @ + $ * . and spaces`)
    }
    for (const packed of text.replace(/\|$/, '').split('|', LIMITS.side.max + 1)) {
      const row = unpack(packed, number).replace(/[-_pPbB]/g, (symbol) => USUAL[symbol])
      if (row.length > LIMITS.side.max) throw lineError(number, TOO_MANY_COLUMNS)
      if (rows.push({ number, text: row.trimEnd() }) > LIMITS.side.max) {
        throw lineError(number, TOO_MANY_ROWS)
      }
    }
  }
  const indent = Math.min(...rows.map(({ text }) => (text ? text.search(/\S/) : Infinity)))
  return rows.map(({ number, text }) => ({ number, text: text.slice(indent) }))
}

/** Undoes run lengths: `3#2(-$)` is `###-$-$`. */
function unpack(packed: string, line: number): string {
  if (packed.length > 2 * LIMITS.side.max) throw lineError(line, TOO_MANY_COLUMNS)
  if (!/[\d()]/.test(packed)) return packed
  const outer: { before: string; times: number }[] = []
  let row = ''
  for (const [, digits, symbol] of packed.matchAll(/(\d*)(\D|$)/g)) {
    let [part, times] = [symbol, Number(digits || 1)]
    if (digits && (times === 0 || symbol === '' || symbol === ')')) {
      throw lineError(line, `the run length ${quote(digits)} repeats nothing`)
    }
    if (times > LIMITS.side.max) throw lineError(line, TOO_MANY_COLUMNS)
    if (symbol === '(') {
      outer.push({ before: row, times })
      row = ''
      continue
    }
    if (symbol === ')') {
      const group = outer.pop()
      if (!group) throw lineError(line, 'a ")" closes no "("')
      ;[part, times, row] = [row, group.times, group.before]
    }
    if (row.length + part.length * times > LIMITS.side.max) throw lineError(line, TOO_MANY_COLUMNS)
    row += part.repeat(times)
  }
  if (outer.length > 0) throw lineError(line, 'a "(" is not closed')
  return row
}
