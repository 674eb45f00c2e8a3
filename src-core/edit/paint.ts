import { ofEachKind, type Level } from '../level/level'
import type { ThingType } from '../level/thing-type'
import type { Position } from '../maze/cell'
import { CLOSED, OPEN } from '../maze/maze'
import { Region } from '../maze/region'
import { outline } from '../maze/shapes'
import type { Change } from './change'
import { patchChanges } from './describe-changes'
import { PatchBuilder } from './grid-patch'
import { clearGround, GROUND_KINDS, isGround, layGround } from './ground'
import { landingsOf } from './links'
import { placedIn } from './things-in'

/** `erase` leaves bare floor. Gold of 0 takes the gold away. */
export type Material =
  | { readonly type: 'wall' | 'floor' | 'erase' }
  | { readonly type: 'gold'; readonly amount: number }
  | { readonly type: 'ground'; readonly preset: ThingType }

/**
 * Walls flow around things and the cells that portals lead to, and keep the gold they hide. Gold, ice
 * and pits skip walls. Wall and floor replace ice and pits.
 */
export function paint(level: Level, region: Region, material: Material): Change[] {
  switch (material.type) {
    case 'wall':
      return paintRoom(level, region, Region.EMPTY)
    case 'floor':
      return paintRoom(level, Region.EMPTY, region)
    case 'ground':
      return layGround(level, region, material.preset)
    case 'gold':
      return paintGold(level, region, material.amount)
    case 'erase':
      // Erasing a wall uncovers its gold; only gold in sight goes.
      return [...paintRoom(level, Region.EMPTY, region), ...paintGold(level, region, 0)]
  }
}

/** Walls around floor. Where the two overlap, as mirrored rooms do, the floor wins. */
export function paintRoom(level: Level, walls: Region, floor: Region, gold?: number): Change[] {
  const patch = new PatchBuilder(level.maze.cells)
  const rim = floor.isEmpty ? walls : walls.subtract(floor)
  const kept = keptOpen(level, rim, false)
  forEachFreeRun(level, rim, kept, (start, end) => patch.fill(start, end, CLOSED))
  const hasGround = GROUND_KINDS.some((kind) => level[kind].length > 0)
  return [
    ...(hasGround ? clearGround(level, rim.subtract(Region.fromCells(kept)).union(floor)) : []),
    ...patchChanges('cells', patch),
    ...fill(level, 'cells', floor, OPEN),
    ...(gold === undefined ? [] : fill(level, 'gold', floor, gold)),
  ]
}

/** Swaps wall and floor, but for the floor that something stands on. */
export function invertCells(level: Level, region: Region): Change[] {
  const patch = new PatchBuilder(level.maze.cells)
  forEachFreeRun(level, region, keptOpen(level, region, true), (start, end) =>
    patch.toggle(start, end),
  )
  return patchChanges('cells', patch)
}

/** Turns the rim of `region` into wall. */
export function addBorder(level: Level, region: Region): Change[] {
  return paint(level, outline(region.within(level)), { type: 'wall' })
}

/** Gives every cell of `region` one value, whatever is there or stands on it. */
export function fill(
  level: Level,
  grid: 'cells' | 'gold',
  region: Region,
  value: number,
): Change[] {
  const patch = new PatchBuilder(grid === 'cells' ? level.maze.cells : level.terrain.gold)
  forEachRun(level, region, (start, end) => patch.fill(start, end, value))
  return patchChanges(grid, patch)
}

function paintGold(level: Level, region: Region, amount: number): Change[] {
  const { cells } = level.maze
  const patch = new PatchBuilder(level.terrain.gold)
  forEachRun(level, region, (start, end) => {
    for (let index = start; index < end; index++) {
      const floorStart = index
      while (index < end && cells[index] === OPEN) index++
      patch.fill(floorStart, index, amount)
    }
  })
  return patchChanges('gold', patch)
}

type VisitRun = (start: number, end: number) => void

/** Visits the spans of `region` that lie on the level, as indexes into its grids. */
function forEachRun(level: Level, region: Region, visit: VisitRun): void {
  const { width } = level
  region.within(level).forEachSpan((y, left, right) => visit(y * width + left, y * width + right))
}

/** The cells that something stands on or leads to. */
const keptOpen = (level: Level, region: Region, withGround: boolean): Position[] => [
  ...ofEachKind((kind) =>
    withGround || !isGround(kind) ? placedIn(level.things(kind), region) : [],
  ),
  ...placedIn(landingsOf(level.portals), region),
]

/** Visits the runs of `region` without the cells of `kept`. */
function forEachFreeRun(level: Level, region: Region, kept: Position[], visit: VisitRun): void {
  const taken = Int32Array.from(kept, ({ x, y }) => y * level.width + x).sort()
  let next = 0
  forEachRun(level, region, (start, end) => {
    for (; next < taken.length && taken[next] < end; start = taken[next++] + 1) {
      if (taken[next] > start) visit(start, taken[next])
    }
    if (end > start) visit(start, end)
  })
}
