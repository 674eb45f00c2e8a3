// What keeps portals sound through edits.
import type { Level } from '../level/level'
import { noLandingAt, partnerOf } from '../level/portals'
import type { Portal } from '../level/things'
import { firstAt } from '../level/thing-index'
import { isSameCell, type Position } from '../maze/cell'
import { KINDS } from '../mechanics/kinds'
import { rememberWith } from '../remember'
import { wallProblem } from './wall-problem'

type Portals = readonly Portal[]

/** The cell that a portal leads to. */
export interface Landing extends Position {
  readonly portal: Portal
}

/** Always the same list for the same portals, so that `thingsAt` can index it. */
export const landingsOf = rememberWith((portals: Portals): readonly Landing[] =>
  portals.map((portal) => ({ ...portal.to, portal })),
)

export const isLanding = ({ portals }: Level, { x, y }: Position): boolean =>
  firstAt(landingsOf(portals), x, y) !== undefined

/** Why a portal cannot lead to `at`, or null. */
export function landingProblem(level: Level, at: Position): string | null {
  const kind = noLandingAt(level, at)
  if (!kind) return wallProblem(level, at)
  return `a portal cannot lead to the ${KINDS[kind].one} on (${at.x}, ${at.y})`
}

/** `after`, in which the other end of a pair follows the end that moved. */
export function followPartners(before: Portals, after: Portals): Portals {
  const byId = new Map(after.map((portal) => [portal.id, portal]))
  for (const old of before) {
    const [portal, partner] = [byId.get(old.id), byId.get(partnerOf(before, old)?.id ?? -1)]
    if (!portal || !partner || !isSameCell(portal.to, old.to)) continue
    if (!isSameCell(partner, old.to))
      byId.set(old.id, portal.with({ to: { x: partner.x, y: partner.y } }))
  }
  return [...byId.values()]
}

/** `after`, without those whose other end is gone: half of the stairs would be a way with no return. */
export function withoutOrphans(before: Portals, after: Portals): Portals {
  const kept = new Set(after.map(({ id }) => id))
  const orphans = new Set(
    before.filter(({ id }) => !kept.has(id)).map((gone) => partnerOf(before, gone)?.id),
  )
  return after.filter(({ id }) => !orphans.has(id))
}
