import { byKind, KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import type { Sprite, Sprites } from '../sprites/sprite'
import { TOKENS } from '../sprites/tokens'

export const SPRITES: Record<ThingKind, Sprites> = byKind((kind) => KINDS[kind].art.sprites)

export const spritesOf = (kind: ThingKind): { id: string; label: string }[] =>
  Object.entries(SPRITES[kind]).map(([id, { label }]) => ({ id, label }))

export const defaultSprite = (kind: ThingKind): string => Object.keys(SPRITES[kind])[0]

const byId = new Map([...Object.values(SPRITES), TOKENS].flatMap((each) => Object.entries(each)))
// The word for one thing of a kind stands for its default, unless it is some sprite's id.
for (const kind of THING_KINDS) {
  if (!byId.has(KINDS[kind].one)) byId.set(KINDS[kind].one, byId.get(defaultSprite(kind))!)
}

export const spriteNamed = (id: string): Sprite | undefined => byId.get(id)
