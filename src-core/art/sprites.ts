import { KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { DOORS } from '../sprites/doors'
import { HEROES } from '../sprites/heroes'
import { ITEMS } from '../sprites/items'
import { MONSTERS } from '../sprites/monsters'
import type { Sprite, Sprites } from '../sprites/sprite'
import { TOKENS } from '../sprites/tokens'
import { TRAPS } from '../sprites/traps'
import { EXITS, PORTALS } from '../sprites/ways'

/** A level file names these ids, so none is ever renamed. A kind's first is its default. */
export const SPRITES: Record<ThingKind, Sprites> = {
  monsters: MONSTERS,
  heroes: HEROES,
  exits: EXITS,
  items: ITEMS,
  doors: DOORS,
  traps: TRAPS,
  portals: PORTALS,
}

export const spritesOf = (kind: ThingKind): { id: string; label: string }[] =>
  Object.entries(SPRITES[kind]).map(([id, { label }]) => ({ id, label }))

export const defaultSprite = (kind: ThingKind): string => Object.keys(SPRITES[kind])[0]

const byId = new Map([...Object.values(SPRITES), TOKENS].flatMap((each) => Object.entries(each)))
// The word for one thing of a kind stands for its default.
for (const kind of THING_KINDS) byId.set(KINDS[kind].one, byId.get(defaultSprite(kind))!)

export const spriteNamed = (id: string): Sprite | undefined => byId.get(id)
