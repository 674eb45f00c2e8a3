import { addTo } from '../groups'
import { countProblem, LIMITS, nameProblem } from '../limits'
import type { Position } from '../maze/cell'
import { isInRect, Region, type Rect, type Size } from '../maze/region'
import { rememberWith } from '../remember'
import { firstInvalid, type Invalid } from './first-invalid'

/** A named part of the grid. Floors lie side by side, joined by stairs, and change no rule. */
export interface Floor extends Rect {
  readonly name: string
}

/** Floors are laid out about as wide as a window is, so that all of them show as large as can be. */
export const TOWER_SHAPE = 1.8

const SQUARE_BITS = 5

const squareOf = (x: number, y: number) => (y >> SQUARE_BITS) * LIMITS.side.max + (x >> SQUARE_BITS)

/** The floors that reach into each square of the grid. Every staircase and every death asks. */
const floorsBySquare = rememberWith((floors: readonly Floor[]) => {
  const squares = new Map<number, number[]>()
  const side = 1 << SQUARE_BITS
  floors.forEach(({ x, y, width, height }, index) => {
    for (let top = y & -side; top < y + height; top += side) {
      for (let left = x & -side; left < x + width; left += side)
        addTo(squares, squareOf(left, top), index)
    }
  })
  return squares
})

/** The place in `floors` of the one that a cell lies on, or -1. */
export function floorIndexAt(floors: readonly Floor[], at: Position): number {
  const near = floorsBySquare(floors).get(squareOf(at.x, at.y))
  return near?.find((index) => isInRect(floors[index], at)) ?? -1
}

export const cellsOfFloors = rememberWith((floors: readonly Floor[]): Region => {
  const rows = ({ x, y, width, height }: Rect) =>
    Array.from({ length: height }, (_, row) => [y + row, x, x + width] as const)
  return Region.fromSpans(floors.flatMap(rows))
})

export const floorLabel = (floors: readonly Floor[], index: number): string =>
  floors[index].name || `Floor ${index + 1}`

/** The first floor that reaches past the level or overlaps an earlier one. */
export function findInvalidFloor(floors: readonly Floor[], size: Size): Invalid | null {
  if (floors.length === 0) return null
  // Marking cells costs the level's area at most, however many floors there are.
  const taken = new Uint8Array(size.width * size.height)
  return firstInvalid(floors, (floor, index) => {
    const label = floorLabel(floors, index)
    const problem = nameProblem("a floor's name", floor.name) ?? boundsProblem(label, floor, size)
    if (problem) return problem
    for (let y = floor.y; y < floor.y + floor.height; y++) {
      const start = y * size.width + floor.x
      const row = taken.subarray(start, start + floor.width)
      if (row.includes(1)) {
        const at = { x: floor.x + row.indexOf(1), y }
        const other = floorLabel(floors, floorIndexAt(floors.slice(0, index), at))
        return `${label} overlaps ${other} at (${at.x}, ${y}); floors lie apart`
      }
      row.fill(1)
    }
    return null
  })
}

function boundsProblem(label: string, { x, y, width, height }: Rect, size: Size): string | null {
  const isRect = [x, y, width - 1, height - 1].every((n) => Number.isInteger(n) && n >= 0)
  if (isRect && x + width <= size.width && y + height <= size.height) return null
  const found = `${label} is ${width} × ${height} at (${x}, ${y})`
  return `${found}; it must lie within the level, which is ${size.width} × ${size.height}`
}

export const floorsProblem = (floors: readonly Floor[], size: Size): string | null =>
  countProblem('floors', floors.length) ?? findInvalidFloor(floors, size)?.problem ?? null
