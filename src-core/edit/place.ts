import { byKind, KINDS, oneOfKind, sharingRule } from '../mechanics/kinds'
import {
  THING_KINDS,
  type AnyThing,
  type Level,
  type ThingKind,
  type ThingLists,
  type ThingTypes,
} from '../level/level'
import type { Portal } from '../level/things'
import { thingsAt } from '../level/thing-index'
import { formatCount, LIMITS } from '../limits'
import { offset, type Position } from '../maze/cell'
import { atOnce, mapAll, type Work } from '../work'
import type { Change } from './change'
import { signalsLeft } from './circuits'
import { setSettings, setThings } from './describe-changes'
import { groundAt, isGround } from './ground'
import { followPartners, isLanding, withoutOrphans } from './links'
import { wallProblem } from './wall-problem'

type Ids = ReadonlySet<number>

const NONE: Ids = new Set()

/** Heroes may share a cell. A second exit there would only be hidden by the first. */
const isRival = (kind: ThingKind, other: ThingKind) =>
  kind === other ? kind !== 'heroes' : sharingRule(kind, other) !== null

/** Why a thing of this kind cannot stand at `at`, or null. The things in `leaving` make way. */
export function placeProblem(
  level: Level,
  kind: ThingKind,
  at: Position,
  leaving = NONE,
): string | null {
  const wall = wallProblem(level, at)
  if (wall) return wall
  const { x, y } = at
  for (const rival of THING_KINDS) {
    if (!isRival(kind, rival)) continue
    const other = thingsAt(level.things(rival), x, y).find(({ id }) => !leaving.has(id))
    if (!other) continue
    const what = oneOfKind(rival) + ('name' in other && other.name ? `, ${other.name}` : '')
    const rule = rival === kind ? '' : `; ${sharingRule(kind, rival)}`
    return `(${x}, ${y}) already has ${what}${rule}`
  }
  const blocksPortal = KINDS[kind].isNoLanding && isLanding(level, at)
  return blocksPortal
    ? `a portal leads to (${x}, ${y}), so it can have no ${KINDS[kind].one}`
    : null
}

export function roomProblem(level: Level, kind: ThingKind, more: number): string | null {
  if (level[kind].length + more <= LIMITS.things) return null
  return `a level holds at most ${formatCount(LIMITS.things)} ${kind}`
}

export const addThings = (level: Level, kind: ThingKind, things: readonly AnyThing[]): Change[] =>
  setThings(level, kind, [...level.things(kind), ...things])

/** Stairs stay joined when one end moves. */
export function* updateThings<Kind extends ThingKind>(
  level: Level,
  kind: Kind,
  ids: Ids,
  update: (thing: ThingTypes[Kind]) => ThingTypes[Kind],
): Work<Change[]> {
  const things = yield* mapAll(level.things(kind), (thing) =>
    ids.has(thing.id) ? update(thing) : thing,
  )
  if (kind !== 'portals') return setThings(level, kind, things)
  return setThings(level, 'portals', followPartners(level.portals, things as Portal[]))
}

/** Deleting one end of the stairs takes the other too. A cut leaves it, for the paste to join. */
export type Removal = 'delete' | 'cut'

export function removeThings(level: Level, ids: Ids, removal: Removal = 'delete'): Change[] {
  const lists = byKind((kind) => level.things(kind).filter(({ id }) => !ids.has(id))) as ThingLists
  if (removal === 'delete') lists.portals = withoutOrphans(level.portals, lists.portals)
  return [
    ...THING_KINDS.flatMap((kind) => setThings(level, kind, lists[kind])),
    ...setSettings(level, { signals: signalsLeft(level, lists) }),
  ]
}

/** A plate is built into the ice, in its place. A hero stands on it. */
export function replacedGround(level: Level, kind: ThingKind, at: Position): number[] {
  const ground = groundAt(level, at)
  const isBuilt = ground && KINDS[kind].slot === KINDS[ground.kind].slot
  return isBuilt ? [ground.id] : []
}

/** The ground that these things would take the place of. */
const groundUnder = (level: Level, ids: Ids, by: Position): Ids =>
  new Set(
    THING_KINDS.flatMap((kind) =>
      level
        .things(kind)
        .filter(({ id }) => ids.has(id))
        .flatMap((thing) => replacedGround(level, kind, offset(thing, by))),
    ).filter((id) => !ids.has(id)),
  )

/** Why one of the things could not stand where the offset takes it, or null. */
export function moveProblem(level: Level, ids: Ids, by: Position): string | null {
  const leaving = new Set([...ids, ...groundUnder(level, ids, by)])
  for (const kind of THING_KINDS) {
    for (const thing of level.things(kind)) {
      const problem = ids.has(thing.id) && placeProblem(level, kind, offset(thing, by), leaving)
      if (problem) return problem
    }
  }
  return null
}

/** Moves them all by the same offset. Null if there is a `moveProblem`. */
export function moveThings(level: Level, ids: Ids, by: Position): Change[] | null {
  if (by.x === 0 && by.y === 0) return []
  if (moveProblem(level, ids, by)) return null
  const replaced = groundUnder(level, ids, by)
  return THING_KINDS.flatMap((kind) => {
    if (!isGround(kind))
      return atOnce(updateThings(level, kind, ids, (thing) => thing.with(offset(thing, by))))
    const left = level.things(kind).filter(({ id }) => !replaced.has(id))
    return setThings(
      level,
      kind,
      left.map((thing) => (ids.has(thing.id) ? thing.with(offset(thing, by)) : thing)),
    )
  })
}
