import { KINDS } from '#core/mechanics/kinds'
import type { Level } from '#core/level/level'
import { counted } from '#core/wording'
import { KIND_ORDER } from '../../edit/kinds/kinds'

/** Such as "21 × 15 · 1 hero · 2 exits". */
export function describeContents(level: Level): string {
  const things = KIND_ORDER.filter((kind) => level[kind].length > 0).map((kind) =>
    counted(level[kind].length, KINDS[kind].one, KINDS[kind].many),
  )
  return [`${level.width} × ${level.height}`, ...things].join(' · ')
}
