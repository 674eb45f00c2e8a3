import { THING_KINDS, type Level } from '../level/level'
import type { Change, PackedGrids, PlacedThing } from './change'
import { joinPatches, type GridPatch } from './grid-patch'

/** Joins the many small patches of a stroke, which would weigh more as objects than as cells. */
export function compactChanges(changes: readonly Change[]): Change[] {
  const compact: Change[] = []
  const patches: Record<'cells' | 'gold', GridPatch[]> = { cells: [], gold: [] }
  const flush = () => {
    for (const type of ['cells', 'gold'] as const) {
      const run = patches[type].splice(0)
      if (run.length > 0) compact.push({ type, patch: run.length > 1 ? joinPatches(run) : run[0] })
    }
  }
  for (const change of changes) {
    if ('patch' in change) patches[change.type].push(change.patch)
    else {
      // A patch counts cells by the level's width, so it may not cross a resize.
      if (change.type === 'grids') flush()
      compact.push(change)
    }
  }
  flush()
  return compact
}

const OBJECT_BYTES = 200

const weighGrids = ({ cells, gold }: PackedGrids) => cells.byteLength + gold.byteLength

const weighThings = (things: readonly PlacedThing[]) =>
  things.reduce(
    (sum, [, thing]) => sum + OBJECT_BYTES + ('script' in thing ? thing.script.length : 0),
    0,
  )

function weigh(change: Change): number {
  if ('patch' in change) return change.patch.byteLength
  if (change.type === 'things') return weighThings(change.removed) + weighThings(change.added)
  return change.type === 'grids' ? weighGrids(change.before) + weighGrids(change.after) : 0
}

/** Roughly the memory that keeping `changes` takes. */
export const weighChanges = (changes: readonly Change[]): number =>
  changes.reduce((sum, change) => sum + OBJECT_BYTES + weigh(change), 0)

/** Likewise for a whole level. */
export const weighLevel = (level: Level): number =>
  THING_KINDS.reduce(
    (sum, kind) => sum + weighThings([...level.things(kind).entries()]),
    level.maze.cells.byteLength + level.terrain.gold.byteLength,
  )
