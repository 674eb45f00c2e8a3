import { isSameCell, type Position } from '../maze/cell'
import { KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import type { ThingLists } from './level'
import { firstAt } from './thing-index'
import type { Portal } from './things'

/** Two portals that lead to each other are a pair, as stairs are. */
export function partnerOf(portals: readonly Portal[], portal: Portal): Portal | undefined {
  const there = firstAt(portals, portal.to.x, portal.to.y)
  return there && isSameCell(there.to, portal) ? there : undefined
}

const NO_LANDINGS = THING_KINDS.filter((kind) => KINDS[kind].isNoLanding)

/** The kind of the thing on a cell that no portal may lead to. */
export const noLandingAt = (lists: ThingLists, { x, y }: Position): ThingKind | undefined =>
  NO_LANDINGS.find((kind) => firstAt<Position>(lists[kind], x, y))
