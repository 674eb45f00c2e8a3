import type { AnyThing, Level } from '../level/level'
import { Terrain } from '../level/terrain'
import { CLOSED, Maze, OPEN } from '../maze/maze'
import { Region, type Rect, type Size } from '../maze/region'
import type { Work } from '../work'
import { carryThings, shifted } from './carry'
import { signalsLeft } from './circuits'
import { contentsOf, type Contents } from './region-contents'

/** Which part of a level stays put in a resize: 0 is the left or top, 1 the right or bottom. */
export interface Anchor {
  readonly x: 0 | 0.5 | 1
  readonly y: 0 | 0.5 | 1
}

/** Where the resized level lies, in the coordinates of the present one. */
export function anchoredFrame(from: Size, { width, height }: Size, anchor: Anchor): Rect {
  // Rounding toward zero lets growing and then shrinking back lose nothing. `|| 0` drops -0.
  const x = Math.trunc((from.width - width) * anchor.x) || 0
  const y = Math.trunc((from.height - height) * anchor.y) || 0
  return { x, y, width, height }
}

/** The part of `level` inside `frame`, as a level of its own. Cells beyond the old edge are `fill`. */
export function* reframe(level: Level, frame: Rect, fill: 'wall' | 'floor' = 'floor'): Work<Level> {
  const kept = Region.fromRect(frame).within(level)
  const cells = new Uint8Array(frame.width * frame.height).fill(fill === 'wall' ? CLOSED : OPEN)
  const gold = new Uint32Array(cells.length)
  kept.forEachSpan((y, left, right) => {
    const [start, end] = [y * level.width + left, y * level.width + right]
    const target = (y - frame.y) * frame.width + left - frame.x
    cells.set(level.maze.cells.subarray(start, end), target)
    gold.set(level.terrain.gold.subarray(start, end), target)
  })
  const terrain = new Terrain(new Maze(frame.width, frame.height, cells), [], gold)
  const by = { x: -frame.x, y: -frame.y }
  const framed = yield* carryThings(level, terrain, (thing) =>
    isKept(thing, kept) ? shifted(thing, by) : null,
  )
  framed.floors = level.floors.flatMap((floor) => {
    const part = kept.clip(floor).translate(by.x, by.y)
    return part.isEmpty ? [] : { ...floor, ...part.bounds }
  })
  framed.signals = signalsLeft(level, framed)
  return framed
}

/** A portal goes with the cell that it leads to. */
const isKept = (thing: AnyThing, kept: Region) =>
  kept.contains(thing.x, thing.y) &&
  (thing.kind !== 'portals' || kept.contains(thing.to.x, thing.to.y))

/** What `reframe` would cut off. */
export function lossesOutside(level: Level, frame: Rect): Contents {
  const kept = Region.fromRect(frame)
  const portals = level.portals.filter((portal) => !isKept(portal, kept)).length
  return { ...contentsOf(level, Region.whole(level).subtract(kept)), portals }
}
