import { byKind, KINDS, THING_KINDS, type ThingKind } from '#core/mechanics/kinds'
import { capitalize } from '#core/wording'
import { Box } from '@lucide/vue'
import { door } from './door'
import { exit } from './exit'
import { hero } from './hero'
import { item } from './item'
import type { KindView } from './kind-view'
import { monster } from './monster'
import { portal } from './portal'
import { PUZZLE_VIEWS } from './puzzles'
import { trap } from './trap'

const OWN_VIEWS: Partial<Record<ThingKind, KindView>> = {
  heroes: hero,
  monsters: monster,
  exits: exit,
  items: item,
  doors: door,
  traps: trap,
  portals: portal,
  ...PUZZLE_VIEWS,
}

/** A kind needs no view of its own. */
export const KIND_VIEWS = byKind<KindView>(
  (kind) => OWN_VIEWS[kind] ?? { icon: Box, presets: [[capitalize(KINDS[kind].one), '']] },
)

/** The order of tools, lists and the palette. */
export const KIND_ORDER = [...new Set([...(Object.keys(OWN_VIEWS) as ThingKind[]), ...THING_KINDS])]
