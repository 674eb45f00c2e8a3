// Ice and pits are things to a run, and paint to a designer.
import { THING_KINDS, type AnyThing, type Level, type ThingKind } from '../level/level'
import { perLists } from '../level/per-lists'
import { firstAt, thingsAt } from '../level/thing-index'
import { findType, type ThingType } from '../level/thing-type'
import { makeThing } from '../level/things'
import { LIMITS } from '../limits'
import type { Position } from '../maze/cell'
import { Region } from '../maze/region'
import { KINDS, sharingRule } from '../mechanics/kinds'
import type { Change } from './change'
import { setThings } from './describe-changes'
import { landingsOf } from './links'
import { withValues } from './revise'
import { placedIn } from './things-in'
import { addType } from './types'

export const GROUND_KINDS = ['ice', 'pits'] as const satisfies ThingKind[]
export type GroundKind = (typeof GROUND_KINDS)[number]

export const isGround = (kind: string): kind is GroundKind =>
  (GROUND_KINDS as readonly string[]).includes(kind)

export const groundAt = (level: Level, { x, y }: Position): AnyThing | undefined =>
  GROUND_KINDS.flatMap((kind) => thingsAt<AnyThing>(level[kind], x, y))[0]

/** The cells of each kind of ground. */
export const groundRegions = perLists(GROUND_KINDS, (level) =>
  GROUND_KINDS.map((kind) => Region.fromCells(level[kind])),
)

export function clearGround(
  level: Level,
  region: Region,
  kinds: readonly GroundKind[] = GROUND_KINDS,
): Change[] {
  return kinds.flatMap((kind) => {
    const gone = new Set(placedIn(level.things(kind), region))
    const left = gone.size > 0 && level.things(kind).filter((thing) => !gone.has(thing))
    return left ? setThings(level, kind, left) : []
  })
}

/** The part of `region` that ground of this kind flows around. */
function obstaclesIn(level: Level, region: Region, kind: GroundKind): Region {
  const rivals = THING_KINDS.filter((other) => !isGround(other) && sharingRule(kind, other))
  const lists: (readonly Position[])[] = rivals.map((rival) => level[rival])
  if (KINDS[kind].isNoLanding) lists.push(landingsOf(level.portals))
  return Region.fromCells(lists.flatMap((list) => placedIn(list, region)))
}

/** Lays ground on the floor of `region`, in place of any other; or none, if there would be too much. */
export function layGround(level: Level, region: Region, preset: ThingType): Change[] {
  const kind = preset.list as GroundKind
  const isType = preset.picture !== '' || findType(level.types, kind, preset.name) !== undefined
  const model = makeThing(kind, { ...preset.values, x: 0, y: 0, type: isType ? preset.name : '' })
  const free = region.within(level).subtract(obstaclesIn(level, region, kind))
  const things = level
    .things(kind)
    .map((old) =>
      free.contains(old.x, old.y) ? withValues(old, { ...model, ...ownOf(old) }) : old,
    )
  free.forEachSpan((y, left, right) => {
    for (let x = left; x < right && things.length <= LIMITS.things; x++) {
      const isBare = level.maze.isOpen(x, y) && !firstAt(level.things(kind), x, y)
      if (isBare) things.push(model.copy({ x, y }))
    }
  })
  const laid = things.length <= LIMITS.things ? setThings(level, kind, things) : []
  if (laid.length === 0) return []
  const isNewType = isType && !findType(level.types, kind, preset.name)
  const others = GROUND_KINDS.filter((other) => other !== kind)
  return [
    ...(isNewType ? addType(level, preset) : []),
    ...clearGround(level, free, others),
    ...laid,
  ]
}

const ownOf = ({ x, y, properties }: AnyThing) => ({ x, y, properties })
