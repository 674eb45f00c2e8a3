import { allThings, Level } from '../level/level'
import { Terrain } from '../level/terrain'
import type { Position } from '../maze/cell'
import { CLOSED } from '../maze/maze'
import { Region, type Size } from '../maze/region'
import type { Work } from '../work'
import { carryThings } from './carry'
import { offset } from './links'
import type { Origin } from './origin'
import { reframe } from './reframe'
import { typesUsedBy } from './types-merge'

/** A portal that stays behind, and leads into a fragment. */
export interface InwardLink {
  readonly id: number
  /** Its target on the level. */
  readonly was: Position
  /** That cell in the fragment. */
  readonly at: Position
}

/** A piece of a level, lifted out. Only the cells of `shape` count, and all things stand on them. */
export interface Fragment {
  readonly level: Level
  readonly shape: Region
  /** It holds things without their cells, and goes on top of what is there. */
  readonly thingsOnly?: boolean
  /** By id, the targets of its portals that lead out of it. In `level` they lead to themselves. */
  readonly outward?: ReadonlyMap<number, Position>
  /** These follow it where it is put down, as they should after a move or a cut. */
  readonly inward?: readonly InwardLink[]
  /** For one that waits on the clipboard while its level changes. */
  readonly origin?: Origin
}

export const wholeFragment = (level: Level): Fragment => ({ level, shape: Region.whole(level) })

/** `region` must have cells, all on the level. Around its shape, the fragment is bare wall. */
export function* copyFragment(source: Level, region: Region): Work<Fragment> {
  const { bounds } = region
  const home = { x: -bounds.x, y: -bounds.y }
  const isInside = ({ x, y }: Position) => region.contains(x, y)
  const outward = new Map<number, Position>()
  const inward: InwardLink[] = []
  const portals = source.portals.flatMap((portal) => {
    const { id, x, y, to } = portal
    if (isInside(portal) === isInside(to)) return portal
    if (isInside(to)) inward.push({ id, was: to, at: offset(to, home) })
    else outward.set(id, to)
    return portal.with({ to: { x, y } })
  })
  const floors = source.floors.filter((floor) => Region.fromRect(floor).subtract(region).isEmpty)

  const shape = region.translate(home.x, home.y)
  const framed = yield* reframe(new Level(source.terrain, { ...source, portals, floors }), bounds)
  const { maze, gold } = framed.terrain
  Region.whole(framed)
    .subtract(shape)
    .forEachSpan((y, left, right) => {
      maze.cells.fill(CLOSED, y * maze.width + left, y * maze.width + right)
      gold.fill(0, y * maze.width + left, y * maze.width + right)
    })
  const level = yield* carryThings(framed, framed.terrain, (thing) =>
    shape.contains(thing.x, thing.y) ? thing : null,
  )
  level.types = usedTypes(level)
  return { level, shape, outward, inward }
}

export const usedTypes = (level: Level): Level['types'] =>
  level.types.length === 0 ? level.types : typesUsedBy(level.types, allThings(level))

/** The same fragment with new things, so that it can be put down beside those it was copied from. */
export function* renewFragment(fragment: Fragment): Work<Fragment> {
  const { maze, gold } = fragment.level.terrain
  const outward = new Map<number, Position>()
  const level = yield* carryThings(fragment.level, new Terrain(maze, [], gold), (thing) => {
    const copy = thing.copy()
    const target = fragment.outward?.get(thing.id)
    if (target) outward.set(copy.id, target)
    return copy
  })
  return { ...fragment, level, outward }
}

/** The cells of a level that `fragment` covers with its top left corner on `at`. */
export const footprint = ({ shape }: Fragment, at: Position): Region => shape.translate(at.x, at.y)

/** The position nearest to `at` where as much of `fragment` as can be lies on the level. */
export function keepOnLevel(level: Size, fragment: { level: Size }, at: Position): Position {
  const clamp = (value: number, room: number) =>
    Math.max(Math.min(0, room), Math.min(value, Math.max(0, room)))
  return {
    x: clamp(at.x, level.width - fragment.level.width),
    y: clamp(at.y, level.height - fragment.level.height),
  }
}
