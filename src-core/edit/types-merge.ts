import { isSameValue } from '../mechanics/fields'
import { byKind, type ThingKind } from '../mechanics/kinds'
import { findType, type ThingType } from '../level/thing-type'
import type { AnyThing } from '../level/things'
import { LIMITS } from '../limits'
import { presetOf } from './types'

export interface MergedTypes {
  /** The existing list itself, if nothing is new. */
  readonly types: readonly ThingType[]
  /** The name that an incoming type has in `types`. Any other name comes back as it is. */
  renamed(kind: ThingKind, name: string): string
}

/** Those of `types` that `things` name: what must travel with them. */
export function typesUsedBy(types: readonly ThingType[], things: Iterable<AnyThing>): ThingType[] {
  const used = new Set(Array.from(things, ({ kind, type }) => findType(types, kind, type)))
  return types.filter((type) => used.has(type))
}

const isAlike = (a: ThingType, b: ThingType): boolean =>
  a.picture === b.picture &&
  Object.keys({ ...a.values, ...b.values }).every((key) =>
    isSameValue(presetOf(a)[key], presetOf(b)[key]),
  )

const numbered = (name: string, number: number): string =>
  `${[...name].slice(0, LIMITS.nameLength - ` ${number}`.length).join('')} ${number}`

/**
 * Adds `incoming` to `existing`, changing none of those. A type that is there already is not added
 * again. One that differs from its namesake becomes "Ogre 2", and does so again the next time.
 */
export function mergeTypes(
  existing: readonly ThingType[],
  incoming: readonly ThingType[],
): MergedTypes {
  const taken = byKind(() => new Map<string, ThingType>())
  for (const type of existing) taken[type.list].set(type.name, type)
  const names = byKind(() => new Map<string, string>())
  const added: ThingType[] = []

  for (const type of incoming) {
    const isFree = (name: string) => {
      const namesake = taken[type.list].get(name)
      if (namesake) return isAlike(namesake, type)
      // A later one of those coming in keeps its own name.
      return name === type.name || !findType(incoming, type.list, name)
    }
    let name = type.name
    for (let number = 2; !isFree(name); number++) name = numbered(type.name, number)
    names[type.list].set(type.name, name)
    if (taken[type.list].has(name)) continue
    added.push({ ...type, name })
    taken[type.list].set(name, type)
  }
  return {
    types: added.length > 0 ? [...existing, ...added] : existing,
    renamed: (kind, name) => names[kind].get(name) ?? name,
  }
}
