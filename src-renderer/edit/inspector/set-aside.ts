import { revised, withValues } from '#core/edit/revise'
import { presetOf } from '#core/edit/types'
import { fieldsOf } from '#core/mechanics/kinds'
import { valuesOf, type AnyValues } from '#core/level/thing'
import { findType } from '#core/level/thing-type'
import type { AnyThing } from '#core/level/things'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'

/** By a thing's id, what it lost as fields went out of use: trying Runner must not cost a script. */
const setAsideIn = perDocument(() => new Map<number, AnyValues>())

/** A field that comes back into use has the value that it had, or else its type's. */
export function revisedInForm(document: LevelDocument, thing: AnyThing, values: object): AnyThing {
  const setAside = setAsideIn(document)
  let changed = revised(thing, values)
  const before = valuesOf(thing)
  for (const [key, { usedIf }] of fieldsOf(thing.kind)) {
    if (!usedIf || usedIf(before) === usedIf(valuesOf(changed))) continue
    const kept = setAside.get(thing.id)
    if (usedIf(before)) setAside.set(thing.id, { ...kept, [key]: before[key] })
    else if (!(key in values)) {
      const type = findType(document.level.types, thing.kind, thing.type)
      changed = withValues(changed, {
        [key]: kept?.[key] ?? (type && presetOf(type)[key]) ?? before[key],
      })
    }
  }
  return changed
}
