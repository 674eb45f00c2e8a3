import { updateThings } from '#core/edit/place'
import type { HeroFields } from '#core/level/hero'
import type { AnyThing, ThingKind } from '#core/level/level'
import type { MonsterFields } from '#core/level/monster'
import { formEdit } from '../documents/form-edit'
import type { LevelDocument } from '../documents/level-document'
import { nameSome } from '../placement/kinds'

export type Fields = HeroFields & MonsterFields

export interface Selected {
  document: LevelDocument
  kind: ThingKind
  things: readonly AnyThing[]
}

/** Lets one form stand for several things. */
export function useSharedFields(selected: Selected) {
  /** Undefined where they differ. */
  function valueOf<Key extends keyof Fields>(key: Key): Fields[Key] | undefined {
    const things = selected.things as readonly Partial<Fields>[]
    return things.every((thing) => thing[key] === things[0][key]) ? things[0][key] : undefined
  }

  function change(what: string, changesFor: (thing: AnyThing) => Partial<Fields>): void {
    const { document, kind, things } = selected
    const ids = new Set(things.map(({ id }) => id))
    const update = (thing: AnyThing) => {
      const changes = changesFor(thing)
      const same = Object.entries(changes).every(
        ([key, value]) => Reflect.get(thing, key) === value,
      )
      return same ? thing : thing.with(changes)
    }
    const label = `Set ${what} of ${nameSome(kind, ids.size)}`
    formEdit(document, label, () => updateThings(document.level, kind, ids, update))
  }

  /** The props and listener of a field: `v-bind="field('name')"`. */
  const field = <Key extends keyof Fields>(key: Key) => ({
    modelValue: valueOf(key),
    'onUpdate:modelValue': (value: Fields[Key]) => change(key, () => ({ [key]: value })),
  })

  return { valueOf, change, field }
}
