import { setLevel } from '#core/edit/describe-changes'
import { reorientFragment, reorientRegion, type Reorientation } from '#core/edit/reorient'
import type { LevelDocument } from '../documents/level-document'
import { floating, isPasting } from '../selection/paste-tool'
import { editAndSelect, hasRegion } from '../selection/select-region'

export function reorientWholeLevel(
  document: LevelDocument,
  label: string,
  how: Reorientation,
): void {
  const { level, state } = document
  const turned = reorientFragment({ level, shape: state.region }, how)
  const changes = setLevel(level, turned.level)
  if (level.width !== turned.level.width) state.view = null
  if (hasRegion(document)) editAndSelect(document, label, changes, turned.shape)
  else document.edit(label, changes)
}

/** Turns the paste that floats, or else the selection. With all selected, the level's size turns too. */
export function reorientSelection(
  document: LevelDocument,
  label: string,
  how: Reorientation,
): void {
  const { level, state } = document
  if (isPasting()) floating.value = reorientFragment(floating.value!, how)
  else if (state.region.cellCount === level.width * level.height)
    reorientWholeLevel(document, label, how)
  else {
    const { changes, region } = reorientRegion(level, state.region, how)
    editAndSelect(document, label, changes, region)
  }
}
