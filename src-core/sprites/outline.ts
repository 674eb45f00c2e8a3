// The edge of an area, such as a wall or a sheet of ice, drawn a cell at a time.
import { FIGURE_SIDE } from './figure'

/** The neighbors that are not of the area, as bits. A corner counts only between two closed sides. */
export const UP = 1
export const RIGHT = 2
export const DOWN = 4
export const LEFT = 8
const [UP_RIGHT, DOWN_RIGHT, DOWN_LEFT] = [16, 32, 64]
export const UP_LEFT = 128

export function edgesOf(isOutside: (dx: number, dy: number) => boolean): number {
  const open = (bit: number, dx: number, dy: number) => (isOutside(dx, dy) ? bit : 0)
  const sides = open(UP, 0, -1) | open(RIGHT, 1, 0) | open(DOWN, 0, 1) | open(LEFT, -1, 0)
  return (
    sides |
    (sides & (UP | RIGHT) ? 0 : open(UP_RIGHT, 1, -1)) |
    (sides & (DOWN | RIGHT) ? 0 : open(DOWN_RIGHT, 1, 1)) |
    (sides & (DOWN | LEFT) ? 0 : open(DOWN_LEFT, -1, 1)) |
    (sides & (UP | LEFT) ? 0 : open(UP_LEFT, -1, -1))
  )
}

export interface OutlineStyle {
  /** How far the edge keeps from an open neighbor: above and beside, and below. */
  readonly inset: number
  readonly bottom: number
  /** Above, if that is not the `inset`. */
  readonly top?: number
  /** How far it runs on toward a neighbor of the area. Enough by default that no stroke shows there. */
  readonly past?: number
  /** Of outer corners. */
  readonly radius: number
  /** How far each bump of a long edge stands back, in turn. */
  readonly bumps?: readonly number[]
}

type Point = readonly [x: number, y: number, radius?: number]

const PAST = 8
const SHORTEST_BUMPY_EDGE = 15

/** Clockwise. */
const CORNERS = [
  [LEFT, UP, UP_LEFT],
  [RIGHT, UP, UP_RIGHT],
  [RIGHT, DOWN, DOWN_RIGHT],
  [LEFT, DOWN, DOWN_LEFT],
]

/** The edge within one cell, as a path that meets its neighbors' exactly. */
export function areaOutline(open: number, style: OutlineStyle): string {
  const points = CORNERS.flatMap((corner, index) => {
    const points = cornerPoints(open, corner, style)
    return index % 2 ? points.reverse() : points
  })
  return rounded(style.bumps ? withBumps(points, style.bumps) : points)
}

/** From the cell's side toward its top or bottom. */
function cornerPoints(open: number, [side, end, diagonal]: number[], style: OutlineStyle): Point[] {
  const { past = PAST } = style
  const x = (inset: number) => (side === LEFT ? inset : FIGURE_SIDE - inset)
  const y = (inset: number) => (end === UP ? inset : FIGURE_SIDE - inset)
  const [innerX, innerY] = [
    x(style.inset),
    y(end === UP ? (style.top ?? style.inset) : style.bottom),
  ]
  const across: Point[] = [
    [x(-past), innerY],
    [x(0), innerY],
  ]
  const along: Point[] = [
    [innerX, y(0)],
    [innerX, y(-past)],
  ]
  if (open & side && open & end) return [[innerX, innerY, style.radius]]
  if (open & end) return across
  if (open & side) return along
  return open & diagonal
    ? [across[0], [innerX, innerY, style.inset], along[1]]
    : [[x(-past), y(-past)]]
}

function withBumps(points: Point[], bumps: readonly number[]): Point[] {
  const isInside = ([x, y]: Point) => Math.min(x, y) >= 0 && Math.max(x, y) <= FIGURE_SIDE
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]
    const [across, down] = [to[0] - from[0], to[1] - from[1]]
    const length = Math.hypot(across, down)
    if (!isInside(from) || !isInside(to) || length < SHORTEST_BUMPY_EDGE) return [from]
    const between = [0.3, 0.5, 0.72].map((share, at): Point => {
      const back = bumps[(index + at) % bumps.length] / length
      return [from[0] + across * share - down * back, from[1] + down * share + across * back, 2]
    })
    return [from, ...between]
  })
}

function rounded(points: Point[]): string {
  const corners = points.map(([x, y, radius = 0], index) => {
    const toward = ([toX, toY]: Point) => {
      const share = Math.min(0.6, radius / (Math.hypot(toX - x, toY - y) || 1))
      return pair(x + (toX - x) * share, y + (toY - y) * share)
    }
    if (radius === 0) return pair(x, y)
    return `${toward(points.at(index - 1)!)}Q${pair(x, y)} ${toward(points[(index + 1) % points.length])}`
  })
  return `M${corners.join('L')}z`
}

const pair = (x: number, y: number) => `${+x.toFixed(2)} ${+y.toFixed(2)}`
