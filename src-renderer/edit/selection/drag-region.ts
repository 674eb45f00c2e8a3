import type { Float } from '#core/edit/float'
import { keepOnLevel } from '#core/edit/fragment'
import { isSameCell, type Position } from '#core/maze/cell'
import { atOnce, type Work } from '#core/work'
import { shallowRef } from 'vue'
import { inBackground } from '../../workspace/background/slices'
import { isLarge, sizeOfSelection } from '../../workspace/background/work-size'
import type { Gesture, ToolInput } from '../../workspace/canvas/tool'
import { outlineRegion, tintRegion } from '../painting/draw-region'
import { notify } from '../../ui/notices'
import { drawFragment } from './draw-fragment'
import { editFloat, floatOf, liftSelection } from './floating'
import { announceSelection } from './select-region'

/** Drags the selected cells with all that is on them. Without a drag, it is a click. */
export function dragRegion({ document, cell: start }: ToolInput, click: () => void): Gesture {
  const { level } = document
  const { region } = document.state
  const floating = floatOf(document)
  const extent = { level: floating?.fragment.level ?? region.bounds }
  const home = keepOnLevel(level, extent, floating?.corner ?? region.bounds)
  const cornerAfter = ({ x, y }: Position) =>
    keepOnLevel(level, extent, { x: home.x + x, y: home.y + y })
  let by: Position | null = null

  const size = sizeOfSelection(document)
  const lifted = shallowRef<Float>()
  // The drop takes this up where the drag has left it.
  const lifting = liftSelection(document)
  function* lift(): Work<Float> {
    return (lifted.value ??= yield* lifting)
  }
  const stopLifting = isLarge(size) ? inBackground(lift()) : void atOnce(lift())

  function* moved(corner: Position): Work<Float> {
    return { ...(yield* lift()), corner }
  }
  return {
    move({ cell }) {
      if (by || !isSameCell(cell, start)) by = { x: cell.x - start.x, y: cell.y - start.y }
    },
    draw(frame) {
      if (!by) return
      const corner = cornerAfter(by)
      if (!lifted.value) {
        return outlineRegion(frame, region.translate(corner.x - home.x, corner.y - home.y), 2)
      }
      tintRegion(frame, region, frame.palette.floor, 1)
      drawFragment(frame, lifted.value.fragment, corner)
    },
    cancel: stopLifting,
    finish() {
      stopLifting?.()
      if (!by) return click()
      const corner = cornerAfter(by)
      if (!isSameCell(corner, home)) {
        const moving = { doing: 'Moving', size, work: moved(corner) }
        void editFloat(document, 'Move', moving, () => announceSelection(document))
      } else if (by.x !== 0 || by.y !== 0) notify('The selection is at the edge of the level.')
    },
  }
}
