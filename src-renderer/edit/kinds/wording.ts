import type { Contents } from '#core/edit/region-contents'
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import { counted, listed } from '#core/wording'
import { KIND_ORDER } from './kinds'

const countedOf = (kind: ThingKind, count: number) =>
  counted(count, KINDS[kind].one, KINDS[kind].many)

/** "monster" or "12 monsters". */
export const nameSome = (kind: ThingKind, count: number): string =>
  count === 1 ? KINDS[kind].one : countedOf(kind, count)

/** "1 monster, 12 gold and 3 walls", or nothing. */
export function describeContents(contents: Contents): string {
  const { gold, walls } = contents
  return listed([
    ...KIND_ORDER.flatMap((kind) => (contents[kind] > 0 ? countedOf(kind, contents[kind]) : [])),
    ...(gold > 0 ? [counted(gold, 'gold', 'gold')] : []),
    ...(walls > 0 ? [counted(walls, 'wall')] : []),
  ])
}
