import type { Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'

/** An affine map, as a canvas takes it: x becomes `a x + c y + e`, and y `b x + d y + f`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

export const moved = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y]
export const scaled = (x: number, y = x): Matrix => [x, 0, 0, y, 0, 0]

export function turned(degrees: number): Matrix {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180))
  return [cos, sin, -sin, cos, 0, 0]
}

/** Does each in turn. */
export const chain = (...steps: Matrix[]): Matrix =>
  steps.reduce(([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
    A * a + C * b,
    B * a + D * b,
    A * c + C * d,
    B * c + D * d,
    A * e + C * f + E,
    B * e + D * f + F,
  ])

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area]
}

export const apply = ([a, b, c, d, e, f]: Matrix, { x, y }: Position): Position => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
})

/** The least rectangle around what becomes of one. */
export function boxOf(matrix: Matrix, { x, y, width, height }: Rect): Rect {
  const [a, b, c, d] = matrix
  const corner = apply(matrix, { x, y })
  return {
    x: corner.x + Math.min(0, a * width) + Math.min(0, c * height),
    y: corner.y + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  }
}

export function around(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  const right = Math.max(a.x + a.width, b.x + b.width)
  return { x, y, width: right - x, height: Math.max(a.y + a.height, b.y + b.height) - y }
}
