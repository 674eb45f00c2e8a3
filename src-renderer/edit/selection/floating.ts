import { invertChanges } from '#core/edit/change'
import { layFloat, liftRegion, type Float, type FloatStep, type LaidFloat } from '#core/edit/float'
import type { Edit } from '#core/edit/history'
import { clearRegion } from '#core/edit/paste'
import type { Removal } from '#core/edit/place'
import { Region } from '#core/maze/region'
import { alreadyDone, type Work } from '#core/work'
import { shallowRef, watch } from 'vue'
import { isLarge } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { describeContents } from '../kinds/wording'
import { pace, type PacedWork } from '../long-edits/long-edit'
import { mindingPortals } from '../placement/actions'
import { notify } from '../../ui/notices'
import { editAndSelect } from './select-region'

const MOST_STEPS = 16

const takenUp = new WeakSet<Float>()

/** Each step of a tab's latest float, by the edit that made it, so that undo leaves it floating. */
const stepsOf = perDocument((document) => {
  const steps = shallowRef(new Map<Edit | undefined, LaidFloat>())

  function current(): LaidFloat | undefined {
    const { edits, position } = document.history
    const float = steps.value.get(edits[position - 1])
    return float?.region === document.state.region ? float : undefined
  }

  // Only a drop loses anything: a further step, an undo and a deletion all give it back.
  watch(current, (float, last) => {
    if (!last || float?.source === last.source || takenUp.delete(last)) return
    const { edits, position } = document.history
    const isUndone = !edits.slice(0, position).some((edit) => steps.value.get(edit) === last)
    const lost = describeContents({ ...last.covered, walls: 0 })
    if (lost && !isUndone) notify(`The selection replaced ${lost}.`)
  })
  return { steps, current }
})

/** The selection, from a move, turn or paste until another selection or edit drops it. */
export const floatOf = (document: LevelDocument): LaidFloat | undefined =>
  stepsOf(document).current()

/** The float, or else the selection as one. */
export function liftSelection(document: LevelDocument): Work<Float> {
  const float = floatOf(document)
  return float ? alreadyDone(float) : liftRegion(document.level, document.state.region)
}

/** Lays the float that `work` gives on the level as one step of undo, selected and still floating. */
export function editFloat(
  document: LevelDocument,
  label: string,
  { doing, size, work }: PacedWork<Float>,
  afterward?: () => void,
): Promise<void> | void {
  function* lay(): Work<FloatStep> {
    const float = yield* work
    if (isLarge(size)) return yield* layFloat(document.level, float)
    // Nothing can come in between, and this spares a small step a copy of a huge level.
    document.apply(invertChanges(float.changes))
    try {
      return yield* layFloat(document.level, { ...float, changes: [] })
    } catch (error) {
      document.rollBack()
      throw error
    }
  }
  const { steps, current } = stepsOf(document)
  const [last, before] = [current(), document.history.state]
  const { region } = document.state
  return pace(document, { doing, size, work: lay() }, ({ laid, changes }) => {
    editAndSelect(document, label, changes, laid.region, region)
    if (document.history.state !== before) {
      // A step holds a copy of the cells, which history does not weigh.
      const kept = last?.source === laid.source ? [...steps.value].slice(-MOST_STEPS) : []
      steps.value = new Map([...kept, [document.history.edits.at(-1), laid]])
    }
    afterward?.()
  })
}

/** Empties the selection. One that floats gives back what it covered. */
export function clearSelection(document: LevelDocument, label: string, removal: Removal): void {
  const { level, state } = document
  const float = floatOf(document)
  if (float) {
    takenUp.add(float)
    document.apply(invertChanges(float.changes))
  }
  const cleared = float?.source ?? state.region
  const selected = float ? Region.EMPTY : cleared
  mindingPortals(
    document,
    ({ x, y }) => cleared.contains(x, y),
    () => editAndSelect(document, label, clearRegion(level, cleared, removal), selected),
  )
}
