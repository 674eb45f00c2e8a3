import {
  THING_KINDS,
  type AnyThing,
  type Level,
  type LevelSettings,
  type ThingKind,
  type ThingLists,
  type ThingTypes,
} from '../level/level'
import { SETTING_KEYS } from '../level/settings'
import type { Terrain } from '../level/terrain'
import { CELLS_IN_A_BAND, inBands, type Work } from '../work'
import type { Change, PackedGrids, PatchChange, PlacedThing } from './change'
import { PatchBuilder, type Grid, type GridPatch } from './grid-patch'

// Each function gives the changes that would bring a level to a new state, and leaves it alone.

export function patchChanges(type: PatchChange['type'], builder: PatchBuilder): Change[] {
  const patch = builder.finish()
  return patch.length > 0 ? [{ type, patch }] : []
}

/** The usual edit keeps every thing in its place, and needs no search for what moved. */
function replaceInPlace(
  kind: ThingKind,
  before: readonly AnyThing[],
  after: readonly AnyThing[],
): Change[] {
  const [removed, added]: PlacedThing[][] = [[], []]
  before.forEach((thing, index) => {
    if (thing === after[index]) return
    removed.push([index, thing])
    added.push([index, after[index]])
  })
  return removed.length > 0 ? [{ type: 'things', kind, removed, added }] : []
}

/** Things are compared by identity, so keep the untouched ones of the old list. */
export function setThings<Kind extends ThingKind>(
  level: Level,
  kind: Kind,
  after: readonly ThingTypes[Kind][],
): Change[] {
  const before: readonly AnyThing[] = level[kind]
  if (before.length === after.length && before.every(({ id }, at) => id === after[at].id)) {
    return replaceInPlace(kind, before, after)
  }
  let start = 0
  let beforeEnd = before.length
  let afterEnd = after.length
  while (start < beforeEnd && before[start] === after[start]) start++
  while (Math.min(beforeEnd, afterEnd) > start && before[beforeEnd - 1] === after[afterEnd - 1]) {
    beforeEnd--
    afterEnd--
  }

  const wanted = new Map<AnyThing, number>()
  for (let index = start; index < afterEnd; index++) wanted.set(after[index], index)
  const removed: PlacedThing[] = []
  let lastKept = -1
  for (let index = start; index < beforeEnd; index++) {
    const newIndex = wanted.get(before[index]) ?? -1
    if (newIndex > lastKept) {
      lastKept = newIndex
      wanted.delete(before[index])
    } else removed.push([index, before[index]])
  }
  const added = Array.from(wanted, ([thing, index]): PlacedThing => [index, thing])
  return removed.length + added.length > 0 ? [{ type: 'things', kind, removed, added }] : []
}

const fingerprint = (setting: unknown) =>
  JSON.stringify(setting instanceof Map ? [...setting] : setting)

export function setSettings(level: Level, settings: Partial<LevelSettings>): Change[] {
  const changed = SETTING_KEYS.filter((key) => {
    const wanted = settings[key] ?? level[key]
    return wanted !== level[key] && fingerprint(wanted) !== fingerprint(level[key])
  })
  const changedOf = (source: Partial<LevelSettings>) =>
    Object.fromEntries(changed.map((key) => [key, source[key]]))
  if (changed.length === 0) return []
  return [{ type: 'settings', before: changedOf(level), after: changedOf(settings) }]
}

export function* setAllThings(level: Level, lists: ThingLists): Work<Change[]> {
  const changes: Change[] = []
  for (const kind of THING_KINDS) {
    yield
    changes.push(...setThings(level, kind, lists[kind]))
  }
  return changes
}

/** Takes the cells and gold of `target`, at any size. Things are the caller's to keep in place. */
function* setGrids(level: Level, target: Terrain): Work<Change[]> {
  const { maze, gold } = level.terrain
  if (maze.width !== target.maze.width || maze.height !== target.maze.height) {
    const [before, after] = [yield* packGrids(level.terrain), yield* packGrids(target)]
    return [{ type: 'grids', before, after }]
  }
  return [
    ...patchChanges('cells', yield* difference(maze.cells, target.maze.cells)),
    ...patchChanges('gold', yield* difference(gold, target.gold)),
  ]
}

/** Makes `level` the same as `target` in every way. */
export function* setLevel(level: Level, target: Level): Work<Change[]> {
  return [
    ...(yield* setGrids(level, target.terrain)),
    ...(yield* setAllThings(level, target)),
    ...setSettings(level, target),
  ]
}

function* difference(grid: Grid, target: Grid): Work<PatchBuilder> {
  const builder = new PatchBuilder(grid)
  yield* inBands(grid.length, CELLS_IN_A_BAND, (start, end) => builder.copy(start, end, target, 0))
  return builder
}

function* packGrids({ maze, gold }: Terrain): Work<PackedGrids> {
  const { width, height } = maze
  return { width, height, cells: yield* pack(maze.cells), gold: yield* pack(gold) }
}

/** The patch that clears a grid is, being its own inverse, the one that fills a clear grid. */
function* pack(grid: Grid): Work<GridPatch> {
  const builder = new PatchBuilder(grid)
  yield* inBands(grid.length, CELLS_IN_A_BAND, (start, end) => builder.fill(start, end, 0))
  return builder.finish()
}
