// What becomes of things, links, types, signals and rules when a fragment arrives on a level.
import { lifted } from '../level/rules'
import { InputError } from '../input-error'
import { noLandingAt } from '../level/portals'
import { byKind, fieldsOf } from '../mechanics/kinds'
import {
  ofEachKind,
  THING_KINDS,
  type AnyThing,
  type Level,
  type ThingKind,
  type ThingLists,
} from '../level/level'
import type { Portal } from '../level/things'
import { valuesOf } from '../level/thing'
import { thingFault } from '../level/thing-fault'
import { formatCount, LIMITS } from '../limits'
import { isSameCell, offset, type Position } from '../maze/cell'
import type { Region } from '../maze/region'
import { mapAll, type Work } from '../work'
import { shifted } from './carry'
import type { Change } from './change'
import { circuitsOf, described, signalNamed, signalsLeft } from './circuits'
import { setAllThings, setSettings } from './describe-changes'
import { footprint, type Fragment } from './fragment'
import { withoutOrphans } from './links'
import { withValues } from './revise'
import { mergeTypes } from './types-merge'

export interface Arrival {
  readonly fragment: Fragment
  readonly at: Position
  /** The things on these cells go, unless they are the fragment's own. */
  readonly replaced: Region
  /** Whether a cell is open afterward. */
  isOpen(cell: Position): boolean
}

/** A portal that is left with nowhere to lead, or without its other end, goes too. */
export function* receiveThings(level: Level, arrival: Arrival): Work<Change[]> {
  const { fragment, at, replaced, isOpen } = arrival
  const target = footprint(fragment, at).within(level)
  const { types, renamed } = mergeTypes(level.types, fragment.level.types)
  const arriving = byKind((): AnyThing[] => [])
  const lists = {} as ThingLists
  for (const kind of THING_KINDS) {
    arriving[kind] = yield* mapAll(fragment.level.things(kind), (original) => {
      const thing = arrived(level, fragment, original, at)
      if (!target.contains(thing.x, thing.y)) return null
      return thing.type ? withValues(thing, { type: renamed(kind, thing.type) }) : thing
    })
    Object.assign(lists, { [kind]: yield* merged(level, kind, replaced, arriving[kind]) })
  }
  const canLand = (to: Position) => isOpen(to) && !noLandingAt(lists, to)
  const landed = followInward(lists.portals, fragment, at).filter(({ to }) => canLand(to))
  lists.portals = withoutOrphans(level.portals, landed)
  const brought = [...circuitsOf(fragment.level).keys()]
    .filter((name) => !circuitsOf(level).has(name))
    .map((name) => signalNamed(fragment.level, name))
  const signals = signalsLeft(level, lists, described(level.signals, brought))
  return [
    ...setSettings(level, { types, signals }),
    ...makeRoomInRules(
      level,
      ofEachKind((kind) => arriving[kind]),
    ),
    ...(yield* setAllThings(level, lists)),
  ]
}

function arrived(level: Level, { outward }: Fragment, thing: AnyThing, at: Position): AnyThing {
  const moved = shifted(thing, at)
  const to = outward?.get(thing.id)
  if (moved.kind === 'portals' && to) return moved.with({ to })
  const startsDead =
    moved.kind === 'heroes' && moved.health === 0 && level.rules.zeroHealth === 'dies'
  return startsDead ? moved.with({ health: 1 }) : moved
}

function followInward(portals: readonly Portal[], { inward = [] }: Fragment, at: Position) {
  const links = new Map(inward.map((link) => [link.id, link]))
  return portals.map((portal) => {
    const link = links.get(portal.id)
    if (!link || !isSameCell(portal.to, link.was)) return portal
    const to = offset(link.at, at)
    return isSameCell(to, portal.to) ? portal : portal.with({ to })
  })
}

/** Moved things keep their places in the list: the order of heroes can decide a tie. */
function* merged(
  level: Level,
  kind: ThingKind,
  replaced: Region,
  arriving: AnyThing[],
): Work<AnyThing[]> {
  const newcomers = new Map(arriving.map((thing) => [thing.id, thing]))
  const things = yield* mapAll(level.things(kind), (thing) => {
    const moved = newcomers.get(thing.id)
    newcomers.delete(thing.id)
    if (!moved) return replaced.contains(thing.x, thing.y) ? null : thing
    return isUnchanged(thing, moved) ? thing : moved
  })
  const count = things.length + newcomers.size
  if (count > LIMITS.things) {
    const most = formatCount(LIMITS.things)
    throw new InputError(`that would make ${formatCount(count)} ${kind}; the most is ${most}`)
  }
  return things.concat([...newcomers.values()])
}

const isUnchanged = (before: AnyThing, after: AnyThing) =>
  isSameCell(before, after) &&
  fieldsOf(before.kind).every(([key, { type }]) => {
    const [old, next] = [valuesOf(before)[key], valuesOf(after)[key]]
    return type === 'position' ? isSameCell(old as Position, next as Position) : old === next
  })

/** Lifts the classic ranges if `things` need that. */
export const makeRoomInRules = (level: Level, things: readonly AnyThing[]): Change[] =>
  level.rules.ranges === 'wide' || !things.some((thing) => thingFault(thing, level.rules))
    ? []
    : setSettings(level, { rules: lifted(level.rules) })
