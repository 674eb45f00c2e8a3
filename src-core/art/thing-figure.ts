import { byKind, KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { floorIndexAt } from '../level/floors'
import type { Level } from '../level/level'
import type { Picture } from '../level/look'
import { thingsAt } from '../level/thing-index'
import { findType } from '../level/thing-type'
import type { AnyThing, Item, Portal } from '../level/things'
import { heroColor } from '../sprites/colors'
import type { Figure } from '../sprites/figure'
import { figureOf, isUserPicture } from './figure-of'
import { keyStyle } from '../sprites/keys'
import { markOf } from './marks'
import { remember } from '../remember'
import { defaultSprite, spriteNamed, SPRITES } from './sprites'

type Surroundings = Pick<Level, 'types' | 'floors' | 'portals' | 'heroes'>

/** The sprite that a name calls for, or ''. In "Spider Queen's Guard" the last word decides. */
const spriteByName = byKind((kind) => {
  const byWord = new Map<string, string>()
  for (const [id, { words = '' }] of Object.entries(SPRITES[kind])) {
    for (const word of [id, ...words.split(' ')]) if (word) byWord.set(word, id)
  }
  return remember((name: string) => {
    const words = name.toLowerCase().split(/[^a-z]+/)
    const sprites = words.map((word) => byWord.get(word) ?? byWord.get(word.replace(/s$/, '')))
    return sprites.filter(Boolean).at(-1) ?? ''
  })
})

function itemSprite({ name, key, health, attack, defense }: Item): string {
  if (key) return 'key'
  const byValues = attack > 0 ? 'sword' : defense > 0 ? 'shield' : health > 0 ? 'potion' : ''
  const named = spriteByName.items(name)
  return (named !== 'key' && named) || byValues
}

/** One of a pair is stairs, as is one called so. They go up toward later floors. */
function portalSprite({ portals, floors }: Surroundings, portal: Portal): string {
  const { x, y, to } = portal
  const [back] = thingsAt(portals, to.x, to.y)
  const isStairs = (back?.to.x === x && back.to.y === y) || /\bstair/i.test(portal.name)
  if (!isStairs || (to.x === x && to.y === y)) return ''
  const rise = floorIndexAt(floors, to) - floorIndexAt(floors, portal) || to.x - x || to.y - y
  return rise > 0 ? 'stairs-up' : 'stairs-down'
}

function usualSprite(level: Surroundings, thing: AnyThing): string {
  if (thing.kind === 'items') return itemSprite(thing)
  if (thing.kind === 'portals') return portalSprite(level, thing)
  if (thing.kind === 'arrows') return `arrow-${thing.direction}`
  const named = 'name' in thing ? spriteByName[thing.kind](thing.name) : ''
  return named || (thing.kind === 'doors' && !thing.spends ? 'great-door' : '')
}

/** Its type's picture; else a sprite of its kind, chosen by its values or its name. */
export function thingPicture(level: Surroundings, kind: ThingKind, thing: AnyThing): Picture {
  const own = thing.type ? (findType(level.types, kind, thing.type)?.picture ?? '') : ''
  if (isUserPicture(own) || spriteNamed(own)) return own
  return usualSprite(level, thing) || defaultSprite(kind)
}

const heroPlaces = new WeakMap<Level['heroes'], Map<AnyThing, number>>()

/** One that is not on the level yet would be the last. */
export function placeOfHero(heroes: Level['heroes'], hero: AnyThing): number {
  if (!heroPlaces.has(heroes)) heroPlaces.set(heroes, new Map(heroes.map((each, at) => [each, at])))
  return heroPlaces.get(heroes)!.get(hero) ?? heroes.length
}

const keyOf = (thing: AnyThing): string => ('key' in thing ? thing.key : '')

export function thingFigure(level: Surroundings, kind: ThingKind, thing: AnyThing): Figure {
  const tint = kind === 'heroes' ? heroColor(placeOfHero(level.heroes, thing)) : undefined
  return figureOf(thingPicture(level, kind, thing), { kind, key: keyOf(thing), tint })
}

/** The thing in a cell too small for its figure. */
export function thingMark(level: Surroundings, thing: AnyThing): Figure {
  if (thing.kind === 'heroes') return markOf('heroes', heroColor(placeOfHero(level.heroes, thing)))
  return markOf(thing.kind, keyOf(thing) ? keyStyle(keyOf(thing)).color : undefined)
}

/** Lowest first. Gold lies just under the items. */
export const DRAWING_ORDER = [...THING_KINDS].sort(
  (a, b) => KINDS[a].art.height - KINDS[b].art.height,
)
