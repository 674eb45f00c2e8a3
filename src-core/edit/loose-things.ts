// Things that are copied without their cells.
import { allThings, THING_KINDS, type AnyThing, type Level } from '../level/level'
import { firstAt } from '../level/thing-index'
import { offset, type Position } from '../maze/cell'
import { Region } from '../maze/region'
import { mapAll, type Work } from '../work'
import { receiveThings } from './arrivals'
import { carryThings } from './carry'
import type { Change } from './change'
import { copyFragment, partFrom, type Fragment } from './fragment'
import { placeProblem, roomProblem } from './place'

/** Takes neither the gold under `things` nor what shares their cells. */
export function* copyThings(source: Level, things: readonly AnyThing[]): Work<Fragment> {
  const ids = new Set(things.map(({ id }) => id))
  const whole = yield* copyFragment(source, Region.fromCells(things))
  const { terrain } = whole.level
  terrain.gold.fill(0)
  const level = yield* carryThings(whole.level, terrain, (thing) =>
    ids.has(thing.id) ? thing : null,
  )
  level.floors = []
  const inward = whole.inward?.filter(({ at }) => firstAt(level.portals, at.x, at.y))
  return { ...whole, level, inward, crossing: partFrom(source, level), thingsOnly: true }
}

/** Why the things of `fragment` cannot all be put down with its corner on `at`, or null. */
export function* pasteThingsProblem(
  level: Level,
  fragment: Fragment,
  at: Position,
): Work<string | null> {
  const own = new Set(allThings(fragment.level).map(({ id }) => id))
  for (const kind of THING_KINDS) {
    const things = fragment.level.things(kind)
    const [misplaced] = yield* mapAll(things, (thing) =>
      placeProblem(level, kind, offset(thing, at), own),
    )
    if (misplaced) return misplaced
    const moving = level.things(kind).filter(({ id }) => own.has(id))
    const problem = roomProblem(level, kind, things.length - moving.length)
    if (problem) return problem
  }
  return null
}

/** Moves them, unless `fragment` is renewed. There must be no `pasteThingsProblem`. */
export function pasteThings(level: Level, fragment: Fragment, at: Position): Work<Change[]> {
  const isOpen = ({ x, y }: Position) => level.maze.isOpen(x, y)
  return receiveThings(level, { fragment, at, replaced: Region.EMPTY, isOpen })
}
