import { withRoom } from '../with-room'

export type Grid = Uint8Array | Uint32Array

/**
 * Runs of changed cells, three numbers each: the first index, the length, and old XOR new.
 * XOR makes a patch its own inverse, and lets patches be joined in any order.
 */
export type GridPatch = Uint32Array

export function applyPatch(grid: Grid, patch: GridPatch): void {
  for (let run = 0; run < patch.length; run += 3) {
    const end = patch[run] + patch[run + 1]
    const difference = patch[run + 2]
    for (let index = patch[run]; index < end; index++) grid[index] ^= difference
  }
}

export function joinPatches(patches: readonly GridPatch[]): GridPatch {
  const joined = new Uint32Array(patches.reduce((sum, patch) => sum + patch.length, 0))
  let length = 0
  for (const patch of patches) {
    joined.set(patch, length)
    length += patch.length
  }
  return joined
}

/** Collects new values for cells of `grid`, which it leaves as it is. Give each cell once. */
export class PatchBuilder {
  private runs = new Uint32Array(48)
  private length = 0

  constructor(private readonly grid: Grid) {}

  /** Each cell takes the value that `source` has `shift` cells further on. */
  copy(start: number, end: number, source: Grid, shift: number): void {
    const { grid } = this
    for (let index = start; index < end; index++) {
      const difference = grid[index] ^ source[index + shift]
      if (difference !== 0) this.add(index, 1, difference)
    }
  }

  fill(start: number, end: number, value: number): void {
    const { grid } = this
    while (start < end) {
      const old = grid[start]
      let next = start + 1
      while (next < end && grid[next] === old) next++
      this.add(start, next - start, old ^ value)
      start = next
    }
  }

  /** Swaps 0 and 1. */
  toggle(start: number, end: number): void {
    this.add(start, end - start, 1)
  }

  finish(): GridPatch {
    return this.runs.slice(0, this.length)
  }

  private add(start: number, count: number, difference: number): void {
    if (difference === 0) return
    const last = this.length - 3
    const continues = last >= 0 && this.runs[last] + this.runs[last + 1] === start
    if (continues && this.runs[last + 2] === difference) {
      this.runs[last + 1] += count
      return
    }
    this.runs = withRoom(this.runs, this.length + 3)
    this.runs[this.length++] = start
    this.runs[this.length++] = count
    this.runs[this.length++] = difference
  }
}
