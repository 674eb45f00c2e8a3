import type { Position } from '../maze/cell'
import { rememberWith } from '../remember'

/** A row's things from left to right. Their columns are kept beside them, where they are quick to read. */
interface Row {
  readonly things: Position[]
  readonly columns: number[]
}

// A list of things is replaced, never changed, so its index is good for as long as it lives.
const rowsOf = rememberWith((things: readonly Position[]): Row[] => {
  const columns: number[] = []
  const placesByRow: number[][] = []
  for (const { x, y } of things) (placesByRow[y] ??= []).push(columns.push(x) - 1)
  return placesByRow.map((places) => {
    places.sort((a, b) => columns[a] - columns[b])
    return { things: places.map((at) => things[at]), columns: places.map((at) => columns[at]) }
  })
})

function firstFrom(columns: readonly number[], x: number): number {
  let low = 0
  let high = columns.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (columns[middle] < x) low = middle + 1
    else high = middle
  }
  return low
}

/** Visits those of `things` in row `y` from column `left` up to, but not including, `right`. */
export function forEachInSpan<T extends Position>(
  things: readonly T[],
  y: number,
  left: number,
  right: number,
  visit: (thing: T, x: number, y: number) => void,
): void {
  const row = things.length > 0 && rowsOf(things)[y]
  if (!row) return
  const { columns } = row
  for (let at = firstFrom(columns, left); at < columns.length && columns[at] < right; at++) {
    visit(row.things[at] as T, columns[at], y)
  }
}

/** Those of `things` that stand on (x, y), in their order. */
export function thingsAt<T extends Position>(things: readonly T[], x: number, y: number): T[] {
  const found: T[] = []
  forEachInSpan(things, y, x, x + 1, (thing) => found.push(thing))
  return found
}

/** The first of `thingsAt`, at no more cost where thousands of heroes share the cell. */
export function firstAt<T extends Position>(
  things: readonly T[],
  x: number,
  y: number,
): T | undefined {
  const row = things.length > 0 && rowsOf(things)[y]
  if (!row) return undefined
  const at = firstFrom(row.columns, x)
  return row.columns[at] === x ? (row.things[at] as T) : undefined
}
