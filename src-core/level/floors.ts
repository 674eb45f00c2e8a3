import { countProblem, nameProblem } from '../limits'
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

/** The place in `floors` of the one that a cell lies on, or -1. */
export const floorIndexAt = (floors: readonly Floor[], at: Position): number =>
  floors.findIndex((floor) => isInRect(floor, at))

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
        const other = floorLabel(floors, floorIndexAt(floors, at))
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
