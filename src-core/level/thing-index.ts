import type { Position } from '../maze/cell'

// A list of things is replaced, never changed, so its index is good for as long as it lives.
const indexes = new WeakMap<readonly Position[], Position[][]>()

function rowsOf<T extends Position>(things: readonly T[]): T[][] {
  let rows = indexes.get(things)
  if (!rows) {
    rows = []
    for (const thing of things) (rows[thing.y] ??= []).push(thing)
    rows.forEach((row) => row.sort((a, b) => a.x - b.x))
    indexes.set(things, rows)
  }
  return rows as T[][]
}

function firstFrom(row: readonly Position[], x: number): number {
  let low = 0
  let high = row.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (row[middle].x < x) low = middle + 1
    else high = middle
  }
  return low
}

/** Those of `things` in row `y` from column `left` up to, but not including, `right`. */
export function thingsInSpan<T extends Position>(
  things: readonly T[],
  y: number,
  left: number,
  right: number,
): T[] {
  const row = rowsOf(things)[y]
  return row ? row.slice(firstFrom(row, left), firstFrom(row, right)) : []
}

/** Those of `things` that stand on (x, y), in their order. */
export function thingsAt<T extends Position>(things: readonly T[], x: number, y: number): T[] {
  return thingsInSpan(things, y, x, x + 1)
}
