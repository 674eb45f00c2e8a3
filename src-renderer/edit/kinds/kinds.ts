import type { ThingKind } from '#core/level/level'
import { door } from './door'
import { exit } from './exit'
import { hero } from './hero'
import { item } from './item'
import type { KindView } from './kind-view'
import { monster } from './monster'
import { portal } from './portal'
import { trap } from './trap'

export const KIND_VIEWS = {
  heroes: hero,
  monsters: monster,
  exits: exit,
  items: item,
  doors: door,
  traps: trap,
  portals: portal,
} satisfies Record<ThingKind, KindView>

/** The order of tools, lists and the palette. */
export const KIND_ORDER = Object.keys(KIND_VIEWS) as ThingKind[]
