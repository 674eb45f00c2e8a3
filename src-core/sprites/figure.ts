import { lighter } from './colors'

/** Figures are drawn on a square grid of this side. */
export const FIGURE_SIDE = 32
export const DEFAULT_STROKE = 1.3
export const OUTLINE = '#1b1f2a'

/** As SVG's `matrix(a, b, c, d, e, f)`. */
export type Matrix = readonly [number, number, number, number, number, number]

/** An SVG path, filled and then stroked with round joins. Colors are `#rrggbb` or `#rrggbbaa`. */
export interface Shape {
  readonly path: string
  readonly fill?: string
  readonly stroke?: string
  readonly width?: number
  readonly matrix?: Matrix
}

/** What is drawn on a cell. Equal figures are mostly one object, so images are cached by it. */
export interface Figure {
  readonly shapes: readonly Shape[]
  /** A user's picture, as a data URL. The shapes then stand in only if it cannot be read. */
  readonly png?: string
  /** Drawn last, over either. */
  readonly overlay?: readonly Shape[]
  /** Whether it joins its neighbors, as a wall does. A user's picture is then stretched over the cell. */
  readonly fillsCell?: boolean
}

export const ellipse = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`

export const circle = (x: number, y: number, radius: number): string =>
  ellipse(x, y, radius, radius)

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`

export const roundBox = (
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 2,
): string => {
  const [across, down] = [width - 2 * radius, height - 2 * radius]
  const turn = (dx: number, dy: number) =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`
}

/** Filled, with the dark outline that makes a figure stand out on any floor. */
export const solid = (path: string, fill: string, width?: number): Shape => ({
  path,
  fill,
  stroke: OUTLINE,
  width,
})

export const flat = (path: string, fill: string): Shape => ({ path, fill })

export const line = (path: string, stroke = OUTLINE, width = DEFAULT_STROKE): Shape => ({
  path,
  stroke,
  width,
})

/** A thick line with an outline: a limb, a staff, a tail. */
export const limb = (path: string, color: string, width: number): Shape[] => [
  line(path, OUTLINE, width + 2.2),
  line(path, color, width),
]

export const shadow = (across = 10): Shape => flat(ellipse(16, 28.4, across, 2.4), '#00000033')

export function transformed(shapes: readonly Shape[], [a, b, c, d, e, f]: Matrix): Shape[] {
  return shapes.map((shape) => {
    const [g, h, i, j, k, l] = shape.matrix ?? [1, 0, 0, 1, 0, 0]
    const turned = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j] as const
    return { ...shape, matrix: [...turned, a * k + c * l + e, b * k + d * l + f] }
  })
}

/** The shapes of a figure's left half, and their mirror image. */
export const both = (...shapes: Shape[]): Shape[] => [
  ...shapes,
  ...transformed(shapes, [-1, 0, 0, 1, FIGURE_SIDE, 0]),
]

/** Shapes drawn around (0, 0), put on (x, y). */
export function placed(shapes: Shape[], x: number, y: number, scale = 1, degrees = 0): Shape[] {
  const angle = (degrees * Math.PI) / 180
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)]
  return transformed(shapes, [cos, sin, -sin, cos, x, y])
}

/** As if faint on white paper. */
export function paled(shapes: readonly Shape[], share: number): Shape[] {
  const pale = (color?: string) => color && lighter(color, share) + color.slice(7)
  return shapes.map((shape) => ({ ...shape, fill: pale(shape.fill), stroke: pale(shape.stroke) }))
}
