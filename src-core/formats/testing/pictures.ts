import { encode } from 'fast-png'

/** `shadeAt` gives 0 for black to 1 for white. Each pixel is the mean of `fineness`² points in it. */
export function shadedPng(
  width: number,
  height: number,
  shadeAt: (x: number, y: number) => number,
  fineness = 1,
): Uint8Array {
  const offsets = Array.from({ length: fineness }, (_, step) => (step + 0.5) / fineness)
  const data = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)]
    const shades = offsets.flatMap((dy) => offsets.map((dx) => shadeAt(x + dx, y + dy)))
    return (255 * shades.reduce((sum, shade) => sum + shade)) / shades.length
  })
  return encode({ width, height, channels: 1, data })
}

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
