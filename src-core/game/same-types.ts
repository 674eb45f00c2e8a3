// Keeps every level of a game on one list of types.
import { lifted } from '../level/rules'
import type { Change } from '../edit/change'
import { setSettings, setThings } from '../edit/describe-changes'
import { withValues } from '../edit/revise'
import { followType } from '../edit/types'
import { mergeTypes, type MergedTypes } from '../edit/types-merge'
import { THING_KINDS, type AnyThing, type Level } from '../level/level'
import { thingFault } from '../level/thing-fault'
import { findType, type ThingType } from '../level/thing-type'
import { quote } from '../wording'
import { isSameType } from './shared'

type Types = readonly ThingType[]

export interface UnitedTypes {
  readonly types: Types
  /** One for each type that differed from its namesake, and so has another name now. */
  readonly notes: string[]
}

/** Adds the types of `levels` to `existing`, and gives each of those levels the whole list. */
export function uniteTypes(existing: Types, levels: readonly Level[]): UnitedTypes {
  let types = existing
  const merges = new Map<Types, MergedTypes>()
  const notes = new Set<string>()
  for (const level of levels) {
    if (!merges.has(level.types)) {
      merges.set(level.types, mergeTypes(types, level.types))
      types = merges.get(level.types)!.types
    }
    const { renamed } = merges.get(level.types)!
    const clashes = level.types.filter(({ list, name }) => renamed(list, name) !== name)
    for (const { list, name } of clashes) {
      const other = `${quote(level.name)} has another ${quote(name)}`
      notes.add(`${other}, which is now ${quote(renamed(list, name))}`)
    }
    for (const kind of new Set(clashes.map(({ list }) => list))) {
      const things = level.things(kind)
      Object.assign(level, {
        [kind]: things.map((thing) => withValues(thing, { type: renamed(kind, thing.type) })),
      })
    }
  }
  for (const level of levels) level.types = types
  return { types, notes: [...notes] }
}

/** What has become of each type that changed: null if it is gone. A renamed one keeps its place. */
function successors(before: Types, after: Types): Map<ThingType, ThingType | null> {
  const changed = new Map<ThingType, ThingType | null>()
  before.forEach((type, at) => {
    const inPlace = after.at(at)
    const isRenamed = inPlace?.list === type.list && !findType(before, type.list, inPlace.name)
    const next = findType(after, type.list, type.name) ?? (isRenamed ? inPlace : null)
    if (!next || !isSameType(type, next)) changed.set(type, next)
  })
  return changed
}

/**
 * Gives the changes that take a level from the game's types `before` to those `after`. Its things
 * follow as in the level that was edited, and lift the classic ranges if they must.
 */
export function followingTypes(before: Types, after: Types): (level: Level) => Change[] {
  const changed = successors(before, after)
  const kinds = THING_KINDS.filter((kind) => [...changed.keys()].some(({ list }) => list === kind))
  return (level) => {
    const wide = lifted(level.rules)
    let { rules } = level
    function follow(thing: AnyThing): AnyThing {
      const type = findType(before, thing.kind, thing.type)
      const next = type && changed.get(type)
      if (next === undefined) return thing
      if (next === null) return withValues(thing, { type: '' })
      const followed = followType(thing, type!, next)
      // Where it cannot have the new values at all, it overrides them.
      if (thingFault(followed, wide)) return withValues(thing, { type: next.name })
      if (thingFault(followed, rules)) rules = wide
      return followed
    }
    const things = kinds.flatMap((kind) => setThings(level, kind, level.things(kind).map(follow)))
    return [
      { type: 'settings', before: { types: level.types }, after: { types: after } },
      ...setSettings(level, { rules }),
      ...things,
    ]
  }
}
