import type { Position } from './cell'
import type { Size } from './region'

/** How far a hero sees, in cells, as the crow flies. */
const RADIUS = 8
/** What is seen lies in a square with the hero in the middle. */
export const MIDDLE = RADIUS + 1
export const SPAN = 2 * MIDDLE + 1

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
  for (let lean = across - down; at.x !== MIDDLE + toX || at.y !== MIDDLE + toY;) {
    const [sideways, upright] = [Number(lean >= 0), Number(lean <= 0)]
    at = at.toward(at.x + sideways * Math.sign(toX), at.y + upright * Math.sign(toY))
    lean += 2 * (upright * across - sideways * down)
  }
  at.isEnd = true
}

// The columns of a step.
const [X, Y, FROM_X, FROM_Y, IS_END, ONWARD, STEP] = [0, 1, 2, 3, 4, 5, 6]

/** Each step out from a stretch, and after it those that go on from there, whose length is `ONWARD`. */
const stepsFrom = (from: Stretch): number[] =>
  from.onward.flatMap((to) => {
    const onward = stepsFrom(to)
    return [to.x, to.y, from.x, from.y, Number(to.isEnd), onward.length].concat(onward)
  })

const lines = new Stretch(MIDDLE, MIDDLE)
for (let y = -RADIUS; y <= RADIUS; y++) {
  for (let x = -RADIUS; x <= RADIUS; x++) if (x * x + y * y <= RADIUS ** 2) addLine(lines, x, y)
}
const STEPS = new Int16Array(stepsFrom(lines))
const stepsTaken = new Int16Array(STEPS.length / STEP)

/** The square, a word a row. All share these, because V8 need not check a constant array. */
export const square = {
  /** To be filled in for `lookAround`. What is off the level is opaque. */
  opaque: new Int32Array(SPAN),
  seen: new Int32Array(SPAN),
  /** The clear cells that are seen, and all that touch them. */
  near: new Int32Array(SPAN),
}
const { opaque, seen, near } = square
/** With a blank row at the end. */
const clear = new Int32Array(SPAN + 1)

/**
 * Finds the cells that are seen. A clear one is, if the line between the centers passes through no
 * opaque cell; exactly through a corner, it takes one on both sides to stop it. So are the clear ones
 * that such a line passes through or touches, and the opaque ones that touch any of these: there is
 * a way to all that is seen. It has no branch on a cell, since among walls none can be predicted.
 */
export function lookAround(): void {
  let taken = 0
  for (let at = 0; at < STEPS.length;) {
    const x = STEPS[at + X]
    const row = opaque[STEPS[at + Y]]
    // For a straight step, the corner's two sides are its two ends.
    const corner = (row >> STEPS[at + FROM_X]) & (opaque[STEPS[at + FROM_Y]] >> x)
    const isStopped = ((row >> x) | corner) & 1
    stepsTaken[taken] = at
    taken += 1 - isStopped
    at += STEP + (STEPS[at + ONWARD] & -isStopped)
  }

  clear.fill(0)
  clear[MIDDLE] = 1 << MIDDLE
  for (let nextEnd = STEPS.length; taken-- > 0;) {
    const at = stepsTaken[taken]
    nextEnd += (at - nextEnd) & -STEPS[at + IS_END]
    const leadsToEnd = ~(at + STEPS[at + ONWARD] - nextEnd) >>> 31
    const column = leadsToEnd << STEPS[at + X]
    clear[STEPS[at + Y]] |= column | (leadsToEnd << STEPS[at + FROM_X])
    clear[STEPS[at + FROM_Y]] |= column
  }

  for (let row = 0; row < SPAN; row++) clear[row] &= ~opaque[row]
  for (let row = 0, above = 0; row < SPAN; row++) {
    const column = above | clear[row] | clear[row + 1]
    near[row] = column | (column << 1) | (column >> 1)
    seen[row] = (above = clear[row]) | (near[row] & opaque[row])
  }
}

/** The cells seen from one, as indexes like those of `maze.cells`, in order. */
export function visibleCells(
  { width, height }: Size,
  from: Position,
  isOpaque: (x: number, y: number) => boolean,
): number[] {
  const [left, top] = [from.x - MIDDLE, from.y - MIDDLE]
  const cells: Position[] = []
  for (let y = Math.max(top, 0); y < Math.min(top + SPAN, height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + SPAN, width); x++) cells.push({ x, y })
  }
  opaque.fill(-1)
  for (const { x, y } of cells) if (!isOpaque(x, y)) opaque[y - top] ^= 1 << (x - left)
  lookAround()
  return cells
    .filter(({ x, y }) => seen[y - top] & (1 << (x - left)))
    .map(({ x, y }) => y * width + x)
}
