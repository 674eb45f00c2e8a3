import { setLevel } from '#core/edit/describe-changes'
import { turnFloat, type Float } from '#core/edit/float'
import { turnFloor } from '#core/edit/floors'
import { keepOnLevel, type Fragment } from '#core/edit/fragment'
import { copyThings, pasteThings, pasteThingsProblem } from '#core/edit/loose-things'
import { noteMove } from '#core/edit/origin'
import { reorientFragment, turnOf, type Reorientation } from '#core/edit/reorient'
import type { AnyThing } from '#core/level/level'
import { Region } from '#core/maze/region'
import type { Work } from '#core/work'
import { sizeOf, sizeOfSelection } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { showFloor } from '../floors/show-floor'
import { pace } from '../long-edits/long-edit'
import { mindingPortals } from '../placement/actions'
import { editFloat, floatOf, liftSelection } from '../selection/floating'
import { isPasting, pasted } from '../selection/paste-tool'
import { editAndSelect, hasRegion } from '../selection/select-region'
import { notify, refused } from '../../ui/notices'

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
      const move = turnOf(level, how)
      if (region.isEmpty) document.edit(label, changes)
      else editAndSelect(document, label, changes, shape)
      if (changes.length > 0) noteMove(document.history, move)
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

/** The selected floor, if rotating it in place could reach into another; or -1. */
function oblongFloor({ level: { floors }, state: { region } }: LevelDocument): number {
  const { width, height } = region.bounds
  if (floors.length < 2 || width === height) return -1
  return floors.findIndex(
    (floor) =>
      floor.width * floor.height === region.cellCount &&
      Region.fromRect(floor).subtract(region).isEmpty,
  )
}

function rotateFloor(document: LevelDocument, label: string, how: Reorientation, index: number) {
  const { level } = document
  const work = turnFloor(level, index, how)
  return pace(
    document,
    { doing: doing(how), size: 2 * sizeOf(level), work },
    ({ changes, site }) => {
      editAndSelect(document, label, changes, Region.fromRect(site))
      showFloor(document, index)
    },
  )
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
  const floor = how.startsWith('rotate') ? oblongFloor(document) : -1
  if (floor >= 0) return rotateFloor(document, label, how, floor)
  function* turn(lifting: Work<Float>) {
    return yield* turnFloat(level, yield* lifting, how)
  }
  const work = turn(liftSelection(document))
  return editFloat(document, label, { doing: doing(how), size: sizeOfSelection(document), work })
}
