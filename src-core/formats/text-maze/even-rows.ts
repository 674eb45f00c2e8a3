import type { Line } from '../text/lines'
import { cellsOf } from './cell-splitter'
import { commonest } from './plain-rows'

const FEWEST_ROWS = 3
/** Such as "Cellar 2" or "LEVEL". */
const WORD = /\p{L}\p{Ll}{2}|^\p{Lu}{4,}[\s\d:]*$/u

/**
 * The lines that are rows whatever their letters spell: most of the text, all of one length, one
 * below another.
 */
export function evenRows(lines: readonly Line[]): Set<string> {
  const filled = lines.filter(({ text }) => /\S/.test(text))
  const [trimmed, whole] = [(text: string) => text.trimEnd(), (text: string) => text].map((cut) =>
    commonest(filled, ({ text }) => cellsOf(cut(text)).length),
  )
  const even = whole.length > trimmed.length ? whole : trimmed
  if (even.length < Math.min(FEWEST_ROWS, filled.length) || even.length < filled.length / 3) {
    return new Set()
  }
  const rows = even
    .filter(
      ({ number }, at) =>
        even[at - 1]?.number === number - 1 || even[at + 1]?.number === number + 1,
    )
    .map(({ text }) => text)
  const last = rows.length - 1
  return new Set(rows.filter((_, at) => (at > 0 && at < last) || !isTitle(rows, at)))
}

/** A title may be as long as a row by chance. It has words, in letters that the rows lack. */
function isTitle(rows: readonly string[], at: number): boolean {
  const line = rows[at].trim().slice(0, 200)
  const letters = [...line.replace(/\s/g, '')]
  if (!WORD.test(line) || new Set(letters).size < 3) return false
  const others = rows.filter(
    (row, index) => index !== at && !(index === rows.length - 1 - at && WORD.test(row)),
  )
  const foreign = letters.filter((letter) => !others.some((row) => row.includes(letter)))
  return foreign.length > letters.length / 2 && !others.every((row) => WORD.test(row))
}
