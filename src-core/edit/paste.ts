import { cellsOfFloors } from '../level/floors'
import type { Level } from '../level/level'
import { offset, type Position } from '../maze/cell'
import { OPEN } from '../maze/maze'
import { Region } from '../maze/region'
import { inBands, rowsInABand, type Work } from '../work'
import { receiveThings } from './arrivals'
import type { Change } from './change'
import { patchChanges, setSettings } from './describe-changes'
import { footprint, renewFragment, type Fragment } from './fragment'
import { PatchBuilder, type Grid } from './grid-patch'
import { fill } from './paint'
import { removeThings, type Removal } from './place'
import { NextNames } from './place-names'
import { thingsIn } from './things-in'

/** Leaves bare floor, without gold or things. */
export function clearRegion(level: Level, region: Region, removal?: Removal): Change[] {
  const ids = new Set(thingsIn(level, region).map(({ id }) => id))
  return [...clearGrids(level, region), ...removeThings(level, ids, removal)]
}

/** Replaces what `fragment` covers with a copy of it. What hangs over the edge is left out. */
export function* pasteFragment(level: Level, fragment: Fragment, at: Position): Work<Change[]> {
  const renewed = yield* renewFragment({ ...fragment, inward: [] }, level)
  return yield* moveFragment(level, Region.EMPTY, renewed, at)
}

/** Clears `source`, which `fragment` was copied from, and puts it down on `at`, as the same things. */
export function* moveFragment(
  level: Level,
  source: Region,
  fragment: Fragment,
  at: Position,
): Work<Change[]> {
  const target = footprint(fragment, at).within(level)
  function* copyGrid(grid: Grid, from: Grid): Work<PatchBuilder> {
    const patch = new PatchBuilder(grid)
    const { width, height } = level
    yield* inBands(height, rowsInABand(width), (top, bottom) =>
      target.clip({ x: 0, y: top, width, height: bottom - top }).forEachSpan((y, left, right) => {
        const shift = (y - at.y) * fragment.level.width - at.x - y * width
        patch.copy(y * width + left, y * width + right, from, shift)
      }),
    )
    return patch
  }
  const isOpen = ({ x, y }: Position) =>
    target.contains(x, y)
      ? fragment.level.maze.isOpen(x - at.x, y - at.y)
      : source.contains(x, y) || level.maze.isOpen(x, y)
  return [
    ...clearGrids(level, source.subtract(target)),
    ...patchChanges('cells', yield* copyGrid(level.maze.cells, fragment.level.maze.cells)),
    ...patchChanges('gold', yield* copyGrid(level.terrain.gold, fragment.level.terrain.gold)),
    ...(yield* receiveThings(level, { fragment, at, replaced: target.union(source), isOpen })),
    ...moveFloors(level, source, fragment, at),
  ]
}

const clearGrids = (level: Level, region: Region) => [
  ...fill(level, 'cells', region, OPEN),
  ...fill(level, 'gold', region, 0),
]

/** Whole floors go along with their cells, if there is room for them all. */
function moveFloors(level: Level, source: Region, fragment: Fragment, at: Position): Change[] {
  const arriving = fragment.level.floors.map((floor) => ({ ...floor, ...offset(floor, at) }))
  if (arriving.length === 0) return []
  const taken = cellsOfFloors(level.floors.filter((floor) => !source.covers(floor)))
  const whole = Region.whole(level)
  if (!arriving.every((floor) => whole.covers(floor) && taken.clip(floor).isEmpty)) return []
  let next = 0
  const moved = level.floors.map((floor) => (source.covers(floor) ? arriving[next++] : floor))
  const names = new NextNames(moved)
  const added = arriving.slice(next).map((floor) => ({ ...floor, name: names.free(floor.name) }))
  return setSettings(level, { floors: [...moved, ...added] })
}
