// What the levels of a game have in common. Its file holds that once.
import type { Level } from '../level/level'
import { DEFAULT_LOOK, type Look } from '../level/look'
import { findType, type ThingType } from '../level/thing-type'
import { isSameValue } from '../mechanics/fields'

export interface Shared {
  readonly types: readonly ThingType[]
  readonly look: Look
}

export const isSameType = (a: ThingType, b: ThingType): boolean =>
  a === b ||
  (a.name === b.name &&
    a.list === b.list &&
    a.picture === b.picture &&
    Object.keys({ ...a.values, ...b.values }).every((key) =>
      isSameValue(a.values[key], b.values[key]),
    ))

export const isSameLook = (a: Look, b: Look): boolean =>
  a.theme === b.theme && a.wall === b.wall && a.floor === b.floor

/** The one that more than half are like, if there is one, and else any. */
function usual<Item>(items: readonly Item[], isSame: (a: Item, b: Item) => boolean): Item {
  let [leader, lead] = [items[0], 0]
  for (const item of items) {
    if (lead === 0) leader = item
    lead += isSame(leader, item) ? 1 : -1
  }
  const isMajority = 2 * items.filter((item) => isSame(leader, item)).length > items.length
  return isMajority ? leader : items[0]
}

export const usualLook = (levels: readonly Pick<Level, 'look'>[]): Look =>
  usual(
    levels.map(({ look }) => look),
    isSameLook,
  ) ?? DEFAULT_LOOK

/** The types that every level has a namesake of, and the look, each as most levels have it. */
export function sharedBy(levels: readonly Level[]): Shared {
  const lists = [...new Set(levels.map(({ types }) => types))]
  const types = (lists[0] ?? []).flatMap(({ list, name }) => {
    if (!lists.every((types) => findType(types, list, name))) return []
    return usual(
      levels.map(({ types }) => findType(types, list, name)!),
      isSameType,
    )
  })
  return { types, look: usualLook(levels) }
}

/** A level's types: the game's, each giving way to a namesake of its own, and then the rest of those. */
export function withSharedTypes(
  own: readonly ThingType[],
  shared: readonly ThingType[],
): readonly ThingType[] {
  if (own.length === 0) return shared
  return [
    ...shared.map((type) => findType(own, type.list, type.name) ?? type),
    ...own.filter(({ list, name }) => !findType(shared, list, name)),
  ]
}

/** The inverse of `withSharedTypes`. */
export const ownTypes = (types: readonly ThingType[], shared: readonly ThingType[]): ThingType[] =>
  types.filter((type) => {
    const namesake = findType(shared, type.list, type.name)
    return !namesake || !isSameType(namesake, type)
  })
