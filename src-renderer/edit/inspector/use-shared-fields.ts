import { lifted } from '#core/level/rules'
import type { Change } from '#core/edit/change'
import { setSettings } from '#core/edit/describe-changes'
import { updateThings } from '#core/edit/place'
import type { AnyThing, ThingKind } from '#core/level/level'
import { atOnce, type Work } from '#core/work'
import { refused } from '../../ui/notices'
import { isLarge, sizeOfThings } from '../../workspace/background/work-size'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { afterWork } from '../../workspace/documents/under-way'
import { sharedValue } from '../fields/shared-values'
import { valuesProblem } from '../fields/value-problems'
import { nameSome } from '../kinds/wording'
import { pace } from '../long-edits/long-edit'
import { revisedInForm } from './set-aside'

export interface Selected {
  document: LevelDocument
  kind: ThingKind
  things: readonly AnyThing[]
}

/** Lets one form stand for several things. */
export function useSharedFields(selected: Selected) {
  const valueOf = (key: string) => sharedValue(selected.things, key)

  /** With `lift`, the same step of undo lifts the classic ranges. */
  function change(what: string, valuesFor: (thing: AnyThing) => object, lift = false): void {
    const { document, kind, things } = selected
    const ids = new Set(things.map(({ id }) => id))
    const update = (thing: AnyThing) => revisedInForm(document, thing, valuesFor(thing))
    const label = `${lift ? 'Lift the ranges and set' : 'Set'} ${what} of ${nameSome(kind, ids.size)}`
    function* describe(): Work<Change[]> {
      const { level } = document
      const lifting = lift ? setSettings(level, { rules: lifted(level.rules) }) : []
      return [...lifting, ...(yield* updateThings(level, kind, ids, update))]
    }
    const size = sizeOfThings(ids.size)
    if (!isLarge(size)) return formEdit(document, label, () => atOnce(describe()))
    const { revision } = document
    /** The field checked its value against things that an edit ahead of this one may have changed. */
    function problem(): string | null {
      if (document.revision === revision) return null
      const { level } = document
      const now = level.things(kind).filter(({ id }) => ids.has(id))
      const fault = valuesProblem(
        now,
        lift ? lifted(level.rules) : level.rules,
        valuesFor(things[0]),
      )
      return fault && `not changed: ${fault}`
    }
    void afterWork(document, () => {
      if (refused(problem())) return
      return pace(document, { doing: `Setting ${what}`, size, work: describe() }, (changes) =>
        document.edit(label, changes),
      )
    })
  }

  return { valueOf, change }
}
