import type { Position } from './cell'
import type { Size } from './region'

/** How far a hero sees, in cells, as the crow flies. */
const RADIUS = 8
/** What is seen lies in a square with the hero in the middle, kept as a bit a cell. */
const MIDDLE = RADIUS + 1
const SPAN = 2 * MIDDLE + 1

export type IsOpaque = (x: number, y: number) => boolean

/** A cell on the lines from the middle that begin alike, and so are stopped alike. */
class Stretch {
  readonly onward: Stretch[] = []
  /** Whether the line to this very cell is one of them. */
  isEnd = false

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  toward(x: number, y: number): Stretch {
    const known = this.onward.find((next) => next.x === x && next.y === y)
    return known ?? this.onward[this.onward.push(new Stretch(x, y)) - 1]
  }
}

function addLine(from: Stretch, toX: number, toY: number): void {
  const [across, down] = [Math.abs(toX), Math.abs(toY)]
  let at = from
  // Above zero, the line leaves this cell by its side; below, by its top or bottom.
  for (let lean = across - down; at.x !== toX || at.y !== toY;) {
    const [sideways, upright] = [Number(lean >= 0), Number(lean <= 0)]
    at = at.toward((at.x + sideways * Math.sign(toX)) | 0, (at.y + upright * Math.sign(toY)) | 0)
    lean += 2 * (upright * across - sideways * down)
  }
  at.isEnd = true
}

const LINES = new Stretch(0, 0)
for (let y = -RADIUS; y <= RADIUS; y++) {
  for (let x = -RADIUS; x <= RADIUS; x++) if (x * x + y * y <= RADIUS ** 2) addLine(LINES, x, y)
}

/** By row of the square, with one to spare at each end. */
const clearRows = new Int32Array(SPAN + 2)
const see = (x: number, y: number): number => (clearRows[y + MIDDLE + 1] |= 1 << (x + MIDDLE))

/**
 * The cells seen from one that is not opaque, as indexes like those of `maze.cells`, in order. A
 * clear one is seen if the line between the centers passes through no opaque cell; exactly through
 * a corner, it takes one on both sides to stop it. So are the clear ones that such a line passes
 * through or touches, and the opaque ones that touch any of these: there is a way to all that is seen.
 */
export function visibleCells(
  { width, height }: Size,
  from: Position,
  isOpaque: IsOpaque,
): number[] {
  const { x: fromX, y: fromY } = from

  /** Says whether any line through here gets to its end. */
  function follow(at: Stretch): boolean {
    let getsThrough = false
    for (let branch = 0; branch < at.onward.length; branch++) {
      const next = at.onward[branch]
      const x = fromX + next.x
      const y = fromY + next.y
      if (x < 0 || y < 0 || x >= width || y >= height || isOpaque(x, y)) continue
      const isCorner = next.x !== at.x && next.y !== at.y
      const opensAcross = isCorner && !isOpaque(x, fromY + at.y)
      const opensDown = isCorner && !isOpaque(fromX + at.x, y)
      if ((isCorner && !opensAcross && !opensDown) || !(follow(next) || next.isEnd)) continue
      getsThrough = true
      see(next.x, next.y)
      if (opensAcross) see(next.x, at.y)
      if (opensDown) see(at.x, next.y)
    }
    return getsThrough
  }

  clearRows.fill(0)
  if (!isOpaque(fromX, fromY)) see(0, 0)
  follow(LINES)

  const seen: number[] = []
  for (let row = 0, y = fromY - MIDDLE; row < SPAN && y < height; row++, y++) {
    const clear = clearRows[row + 1]
    const near = y < 0 ? 0 : clearRows[row] | clear | clearRows[row + 2]
    for (let left = near | (near << 1) | (near >> 1); left !== 0; left &= left - 1) {
      const bit = left & -left
      const x = fromX - MIDDLE + 31 - Math.clz32(bit)
      if (clear & bit || (x >= 0 && x < width && isOpaque(x, y))) seen.push(y * width + x)
    }
  }
  return seen
}
