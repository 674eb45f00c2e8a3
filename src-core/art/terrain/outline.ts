import { FIGURE_SIDE } from '../../sprites/figure'
import { DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, UP, UP_LEFT, UP_RIGHT } from './theme'

export interface OutlineStyle {
  /** How far the edge keeps from an open neighbor: above and beside, and below. */
  readonly inset: number
  readonly bottom: number
  /** Of outer corners. */
  readonly radius: number
  /** How far each bump of a long edge stands back, in turn. */
  readonly bumps?: readonly number[]
}

type Point = readonly [x: number, y: number, radius?: number]

/** Toward a closed neighbor the outline runs past the cell, so that no edge shows there. */
const PAST = 8
const SHORTEST_BUMPY_EDGE = 15

/** Clockwise. */
const CORNERS = [
  [LEFT, UP, UP_LEFT],
  [RIGHT, UP, UP_RIGHT],
  [RIGHT, DOWN, DOWN_RIGHT],
  [LEFT, DOWN, DOWN_LEFT],
]

/** The edge of a wall within one cell, as a path that meets its neighbors' exactly. */
export function wallOutline(open: number, style: OutlineStyle): string {
  const points = CORNERS.flatMap((corner, index) => {
    const points = cornerPoints(open, corner, style)
    return index % 2 ? points.reverse() : points
  })
  return rounded(style.bumps ? withBumps(points, style.bumps) : points)
}

/** From the cell's side toward its top or bottom. */
function cornerPoints(open: number, [side, end, diagonal]: number[], style: OutlineStyle): Point[] {
  const x = (inset: number) => (side === LEFT ? inset : FIGURE_SIDE - inset)
  const y = (inset: number) => (end === UP ? inset : FIGURE_SIDE - inset)
  const [innerX, innerY] = [x(style.inset), y(end === UP ? style.inset : style.bottom)]
  const across: Point[] = [
    [x(-PAST), innerY],
    [x(0), innerY],
  ]
  const along: Point[] = [
    [innerX, y(0)],
    [innerX, y(-PAST)],
  ]
  if (open & side && open & end) return [[innerX, innerY, style.radius]]
  if (open & end) return across
  if (open & side) return along
  return open & diagonal
    ? [across[0], [innerX, innerY, style.inset], along[1]]
    : [[x(-PAST), y(-PAST)]]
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
