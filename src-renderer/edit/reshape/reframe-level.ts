import { setLevel } from '#core/edit/describe-changes'
import { noteMove, shiftBy } from '#core/edit/origin'
import { reframe } from '#core/edit/reframe'
import { Region, type Rect } from '#core/maze/region'
import { sizeOf } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pace } from '../long-edits/long-edit'
import { mindingPortals } from '../placement/actions'
import { editAndSelect, hasRegion } from '../selection/select-region'

/** Resizes or crops to `frame`. The selection stays on the cells it was on. */
export function reframeLevel(
  document: LevelDocument,
  label: string,
  frame: Rect,
  fill?: 'wall' | 'floor',
) {
  const { level, state } = document
  function* describe() {
    return yield* setLevel(level, yield* reframe(level, frame, fill))
  }
  const size = sizeOf(level) + frame.width * frame.height
  return pace(document, { doing: 'Resizing', size, work: describe() }, (changes) => {
    if (changes.length === 0) return
    const kept = Region.fromRect(frame)
    mindingPortals(
      document,
      ({ x, y }) => !kept.contains(x, y),
      () => {
        if (!hasRegion(document)) document.edit(label, changes)
        else editAndSelect(document, label, changes, state.region.translate(-frame.x, -frame.y))
      },
    )
    noteMove(document.history, shiftBy({ x: -frame.x, y: -frame.y }))
    state.view = null
  })
}
