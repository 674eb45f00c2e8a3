// Lines that are rows by their form, whatever their cells spell.
import { addTo } from '../../groups'
import { meaningOfWord } from '../legend/words'
import { linesOf, type Line } from '../text/lines'
import { isProse } from '../text/prose'
import { isMost } from './cell-splitter'

const FEWEST_ROWS = 3
/** Such as `<row>`, `// `, `row3 = `, `D:`, `12:` or `DATA `, and the tag that closes the first. */
const WRAPPING =
  /^\s*(<[a-z][^<>]{0,80}>|\/\/|[a-z][\w.]{0,30}(?:\[\d+\])?(?: \d+)? {0,3}[:=]|\d+[:)]|(?!(.)\2)[a-z]{3,12}\d* )(.*?)(?:<\/\w+>\s*)?$/i
const WORD_CELL = /^\s*["']?(?:[\p{L}_][\p{L}\w-]{0,30})?["']?\s*$/u
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' }

/** The largest group of lines with one key. A line without a key is in none. */
export function commonest(lines: readonly Line[], keyOf: (line: Line) => unknown): Line[] {
  const groups = new Map<unknown, Line[]>()
  for (const line of lines) {
    const key = keyOf(line)
    if (key !== undefined) addTo(groups, key, line)
  }
  return [...groups.values()].reduce((most, same) => (same.length > most.length ? same : most), [])
}

/** The rows without a prefix or an element that each has, unless bare rows are as many. */
export function unwrappedRows(lines: readonly Line[]): Line[] | null {
  const partsOf = ({ text }: Line) => WRAPPING.exec(text) ?? []
  const keyOf = (line: Line) => partsOf(line)[1]?.replace(/[\d\s]/g, '')
  const rowOf = (line: Line) => partsOf(line)[3] ?? ''
  const isDrawn = (row: string) => row.length >= FEWEST_ROWS && !row.includes('</') && !isProse(row)
  const drawn = commonest(lines, (line) => (isDrawn(rowOf(line).trim()) ? keyOf(line) : undefined))
  if (drawn.length === 0) return null
  // A row whose letters look like words is as long as another.
  const widths = new Set(drawn.map((line) => rowOf(line).length))
  const wrapped = lines.filter(
    (line) => keyOf(line) === keyOf(drawn[0]) && widths.has(rowOf(line).length),
  )
  const isBare = (line: Line) =>
    !isProse(line.text) && !/^\s*</.test(line.text) && !partsOf(line)[0]
  const isRun = wrapped.some(({ number }, at) => wrapped[at + 2]?.number === number + 2)
  if (!isRun || lines.filter(isBare).length >= wrapped.length) return null
  return wrapped.map((line) => {
    const [, prefix, , row = ''] = partsOf(line)
    const text = prefix?.[0] === '<' ? row.replace(/&\w+;/g, (one) => ENTITIES[one] ?? one) : row
    return { number: line.number, text }
  })
}

/** Whether XML is a text map with an element for each row, rather than a Tiled map. */
export function hasRowElements(xml: string): boolean {
  const start = xml.slice(0, 10_000)
  return !start.includes('tilewidth') && unwrappedRows([...linesOf(start)]) !== null
}

/** The rows of a table of words, of which one says wall or floor, and what parts the words. */
export function wordRows(lines: readonly Line[]): { rows: Line[]; separator: RegExp } | null {
  if (!lines.some(({ text }) => /[a-z]{4}/i.test(text))) return null
  for (const separator of [/,/, /;/, /\t/, /(?<=\S) +(?=\S)/]) {
    const rows = commonest(lines, ({ text }) => {
      if (!/[a-z]{3}/i.test(text)) return undefined
      const cells = text.split(separator)
      return cells.length > 2 && isMost(cells, (cell) => WORD_CELL.test(cell))
        ? cells.length
        : undefined
    })
    if (rows.length < Math.max(FEWEST_ROWS, lines.length / 2)) continue
    const cells = rows.slice(0, 20).flatMap(({ text }) => text.split(separator))
    const plain = cells.filter((cell) => /^(?:wall|floor)$/.test(meaningOfWord(cell) ?? ''))
    if (plain.length > cells.length / 5) return { rows, separator }
  }
  return null
}
