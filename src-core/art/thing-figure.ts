import { partnerOf } from '../level/portals'
import { byKind, kindOf, KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { floorIndexAt } from '../level/floors'
import type { Level } from '../level/level'
import type { Picture } from '../level/look'
import { valuesOf } from '../level/thing'
import { thingsAt } from '../level/thing-index'
import { findType } from '../level/thing-type'
import type { AnyThing, Portal } from '../level/things'
import { heardBy, sentBy } from '../level/wired'
import { isSameCell, type Position } from '../maze/cell'
import { heroColor } from '../sprites/colors'
import type { Figure } from '../sprites/figure'
import { keyStyle } from '../sprites/keys'
import type { Label } from '../sprites/label'
import { edgesOf } from '../sprites/outline'
import { signalStyle } from '../sprites/signals'
import type { Pose } from '../sprites/sprite'
import { remember, rememberWith } from '../remember'
import { figureOf, isUserPicture, TRACE } from './figure-of'
import { markOf } from './marks'
import { defaultSprite, spriteNamed, SPRITES } from './sprites'
import type { Standing } from './standing'
import { variantAt } from './terrain'

type Surroundings = Pick<Level, 'types' | 'floors' | 'portals' | 'heroes'> &
  Partial<Pick<Level, 'look' | ThingKind>>

const AREA_VARIANTS = 3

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

/** One of a pair is stairs, as is one called so. They go up toward later floors. */
function portalSprite({ portals, floors }: Surroundings, portal: Portal): string {
  const { x, y, to } = portal
  const isStairs = partnerOf(portals, portal) || /\bstair/i.test(portal.name)
  if (!isStairs || isSameCell(portal, to)) return ''
  const rise = floorIndexAt(floors, to) - floorIndexAt(floors, portal) || to.x - x || to.y - y
  return rise > 0 ? 'stairs-up' : 'stairs-down'
}

function usualSprite(level: Surroundings, thing: AnyThing): string {
  if (thing.kind === 'portals') return portalSprite(level, thing)
  const named = 'name' in thing ? spriteByName[thing.kind](thing.name) : ''
  return (
    kindOf(thing.kind).art.usual?.(valuesOf(thing), named, level.look?.theme ?? 'plain') ?? named
  )
}

/** Its type's picture; else a sprite of its kind, chosen by its values or its name. */
export function thingPicture(level: Surroundings, thing: AnyThing): Picture {
  const { kind } = thing
  const own = thing.type ? (findType(level.types, kind, thing.type)?.picture ?? '') : ''
  if (isUserPicture(own) || spriteNamed(own)) return own
  return usualSprite(level, thing) || defaultSprite(kind)
}

const placesIn = rememberWith(
  (heroes: readonly AnyThing[]) => new Map(heroes.map((hero, at) => [hero, at])),
)

/** One that is not on the level yet would be the last. */
export const placeOfHero = (heroes: Level['heroes'], hero: AnyThing): number =>
  placesIn(heroes).get(hero) ?? heroes.length

const keyOf = (thing: AnyThing): string => ('key' in thing ? thing.key : '')

function listAt(level: Surroundings, list: string, x: number, y: number): AnyThing | undefined {
  return thingsAt<AnyThing>(level[list as ThingKind] ?? [], x, y)[0]
}

function areaPose(level: Surroundings, thing: AnyThing, standing: Standing): Partial<Pose> {
  const { kind, x, y } = thing
  const edges = edgesOf((dx, dy) => {
    const other = listAt(level, kind, x + dx, y + dy)
    return (
      !other ||
      other.type !== thing.type ||
      keyOf(other) !== keyOf(thing) ||
      !standing.isThere(other)
    )
  })
  return { edges, variant: variantAt(x, y) % AREA_VARIANTS }
}

/** Most things have none, and are the quicker to draw. */
function poseOf(level: Surroundings, thing: AnyThing, standing?: Standing, at: Position = thing) {
  const { art } = kindOf(thing.kind)
  const [sends, hears] = [sentBy(thing), heardBy(thing)]
  if (!sends && !hears && !art.pose && !art.isArea && !art.isThemed) return undefined
  const situation = {
    state: standing?.stateOf(thing) ?? 0,
    isOn: standing?.isOn(thing) ?? false,
    under: <Other>(list: string) => standing && (listAt(level, list, at.x, at.y) as Other),
  }
  return {
    sends,
    hears,
    theme: level.look?.theme ?? 'plain',
    ...(art.isArea && standing && areaPose(level, thing, standing)),
    ...art.pose?.(valuesOf(thing), situation),
  }
}

/** With a `standing`, it is drawn as it is on the cell `at`, among its neighbors; else alone. */
export function thingFigure(
  level: Surroundings,
  thing: AnyThing,
  standing?: Standing,
  at?: Position,
): Figure {
  const { kind } = thing
  const tint = kind === 'heroes' ? heroColor(placeOfHero(level.heroes, thing)) : undefined
  const pose = poseOf(level, thing, standing, at)
  return figureOf(thingPicture(level, thing), { kind, key: keyOf(thing), tint, pose })
}

/** What it leaves on the floor while it is absent, if anything. */
export const thingTrace = (level: Surroundings, thing: AnyThing): Figure | undefined =>
  kindOf(thing.kind).art.trace && figureOf(TRACE, { kind: thing.kind, pose: poseOf(level, thing) })

const areaColor = (level: Surroundings, thing: AnyThing): string | undefined =>
  kindOf(thing.kind).art.isArea && SPRITES[thing.kind][thingPicture(level, thing)]?.color

/** The thing in a cell too small for its figure. */
export function thingMark(level: Surroundings, thing: AnyThing): Figure {
  if (thing.kind === 'heroes') return markOf('heroes', heroColor(placeOfHero(level.heroes, thing)))
  const [key, signal] = [keyOf(thing), sentBy(thing) || heardBy(thing)]
  const color = key
    ? keyStyle(key).color
    : signal
      ? signalStyle(signal).color
      : areaColor(level, thing)
  return markOf(thing.kind, color, 'direction' in thing ? thing.direction : '')
}

/** The one number that says most about a thing. */
export function labelOfThing(thing: AnyThing, standing?: Standing): Label | undefined {
  const { art, play } = kindOf(thing.kind)
  return art.label?.(valuesOf(thing), (play.stateBits && standing?.stateOf(thing)) || 0)
}

/** Lowest first. Gold lies just under the items. */
export const DRAWING_ORDER = [...THING_KINDS].sort(
  (a, b) => KINDS[a].art.height - KINDS[b].art.height,
)

/** Ice and the like lie under heat maps, trails and solutions, which lie under the other kinds. */
export const AREAS = DRAWING_ORDER.filter((kind) => KINDS[kind].art.isArea)
export const OVER_AREAS = DRAWING_ORDER.filter((kind) => !AREAS.includes(kind))

/** Whether a published game leaves it out. */
export const isSecret = (thing: AnyThing): boolean =>
  kindOf(thing.kind).art.isSecret?.(valuesOf(thing)) ?? false
