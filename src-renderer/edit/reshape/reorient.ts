import { setLevel } from '#core/edit/describe-changes'
import { turnFloat, type Float } from '#core/edit/float'
import { keepOnLevel, type Fragment } from '#core/edit/fragment'
import { copyThings, pasteThings, pasteThingsProblem } from '#core/edit/loose-things'
import { reorientFragment, type Reorientation } from '#core/edit/reorient'
import type { AnyThing } from '#core/level/level'
import { Region } from '#core/maze/region'
import type { Work } from '#core/work'
import { sizeOf, sizeOfSelection } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pace } from '../long-edits/long-edit'
import { mindingPortals, refused } from '../placement/actions'
import { editFloat, floatOf, liftSelection } from '../selection/floating'
import { isPasting, pasted } from '../selection/paste-tool'
import { editAndSelect, hasRegion } from '../selection/select-region'
import { notify } from '../../ui/notices'

const doing = (how: Reorientation) => (how.startsWith('flip') ? 'Flipping' : 'Rotating')

export function reorientWholeLevel(document: LevelDocument, label: string, how: Reorientation) {
  const { level, state } = document
  const { region } = state
  function* turn() {
    const turned = yield* reorientFragment({ level, shape: region }, how)
    return { changes: yield* setLevel(level, turned.level), shape: turned.shape }
  }
  return pace(
    document,
    { doing: doing(how), size: sizeOf(level), work: turn() },
    ({ changes, shape }) => {
      const { width } = level
      if (region.isEmpty) document.edit(label, changes)
      else editAndSelect(document, label, changes, shape)
      if (level.width !== width) state.view = null
    },
  )
}

/** Turns the selected things about their middle, and leaves the cells as they are. */
function reorientThings(document: LevelDocument, label: string, how: Reorientation) {
  const { level } = document
  function* turn(things: AnyThing[]) {
    const source = Region.fromCells(things)
    const lifted = {
      source,
      fragment: yield* copyThings(level, things),
      corner: source.bounds,
      changes: [],
    }
    const { fragment, corner } = yield* turnFloat(level, lifted, how)
    const at = keepOnLevel(level, fragment, corner)
    if (refused(yield* pasteThingsProblem(level, fragment, at))) return null
    return yield* pasteThings(level, fragment, at)
  }
  const work = turn(document.selectedThings)
  return pace(document, { doing: doing(how), size: sizeOfSelection(document), work }, (changes) => {
    if (!changes) return
    if (changes.length === 0) notify('What is selected is the same either way.')
    mindingPortals(
      document,
      () => false,
      () => document.edit(label, changes),
    )
  })
}

function reorientPaste(document: LevelDocument, fragment: Fragment, how: Reorientation) {
  const work = reorientFragment(fragment, how)
  return pace(document, { doing: doing(how), size: sizeOf(fragment.level), work }, (turned) => {
    if (pasted.value === fragment) pasted.value = turned
  })
}

/** Turns the paste in hand, or else the selection. With all selected, the level's size turns too. */
export function reorientSelection(document: LevelDocument, label: string, how: Reorientation) {
  const { level, state } = document
  const isAll = state.region.cellCount === level.width * level.height
  if (isPasting()) return reorientPaste(document, pasted.value!, how)
  if (!hasRegion(document)) return reorientThings(document, label, how)
  if (isAll && !floatOf(document)) return reorientWholeLevel(document, label, how)
  function* turn(lifting: Work<Float>) {
    return yield* turnFloat(level, yield* lifting, how)
  }
  const work = turn(liftSelection(document))
  return editFloat(document, label, { doing: doing(how), size: sizeOfSelection(document), work })
}
