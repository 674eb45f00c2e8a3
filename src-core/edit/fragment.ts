import { clamp } from '../clamp'
import { allThings, Level } from '../level/level'
import { Terrain } from '../level/terrain'
import { offset, type Position } from '../maze/cell'
import { CLOSED } from '../maze/maze'
import { Region, type Size } from '../maze/region'
import type { Work } from '../work'
import { carryThings } from './carry'
import { circuitsOf, described } from './circuits'
import { crossingSignals, ownSignals, withSignalsRenamed, type Copied } from './copied-signals'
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
export interface Fragment extends Pick<Copied, 'crossing' | 'isMoved'> {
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
  const floors = source.floors.filter((floor) => region.covers(floor))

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
  return { level, shape, outward, inward, crossing: partFrom(source, level) }
}

/** Leaves `part` only the types and signals that it uses. Gives those signals that reach out of it. */
export function partFrom(source: Level, part: Level): Set<string> {
  if (part.types.length > 0) part.types = typesUsedBy(part.types, allThings(part))
  part.signals = part.signals.filter(({ name }) => circuitsOf(part).has(name))
  return crossingSignals(source, circuitsOf(part))
}

/** The same fragment with new things, and signals of its own on the level that it goes `onto`. */
export function* renewFragment(fragment: Fragment, onto: Level): Work<Fragment> {
  const circuits = circuitsOf(fragment.level)
  const { names, signals } = ownSignals(onto, {
    ...fragment,
    signals: fragment.level.signals,
    circuits,
  })
  const { maze, gold } = fragment.level.terrain
  const outward = new Map<number, Position>()
  const level = yield* carryThings(fragment.level, new Terrain(maze, [], gold), (thing) => {
    const copy = (names.size > 0 ? withSignalsRenamed(thing, names) : thing).copy()
    const target = fragment.outward?.get(thing.id)
    if (target) outward.set(copy.id, target)
    return copy
  })
  level.signals = described([], signals)
  return { ...fragment, level, outward }
}

/** The cells of a level that `fragment` covers with its top left corner on `at`. */
export const footprint = ({ shape }: Fragment, at: Position): Region => shape.translate(at.x, at.y)

/** The position nearest to `at` where as much of `fragment` as can be lies on the level. */
export function keepOnLevel(level: Size, fragment: { level: Size }, at: Position): Position {
  const within = (value: number, room: number) => clamp(value, Math.min(0, room), Math.max(0, room))
  return {
    x: within(at.x, level.width - fragment.level.width),
    y: within(at.y, level.height - fragment.level.height),
  }
}
