import { encode } from 'fast-png'

/** Rows of `#` as another program would draw them: line `n` of cells is `sizeOf(n)` pixels. */
export function drawnPng(rows: string[], sizeOf: (line: number) => number, margin = 0): Uint8Array {
  const linesOf = (count: number) => [
    ...Array<number>(margin).fill(-1),
    ...Array.from({ length: count }, (_, line) => Array<number>(sizeOf(line)).fill(line)).flat(),
    ...Array<number>(margin).fill(-1),
  ]
  const [columns, lines] = [linesOf(rows[0].length), linesOf(rows.length)]
  const data = Uint8Array.from(
    lines.flatMap((y) => columns.map((x) => (rows[y]?.[x] === '#' ? 0 : 255))),
  )
  return encode({ width: columns.length, height: lines.length, channels: 1, data })
}
