import { copyFragment, footprint, keepOnLevel, moveFragment } from '#core/edit/fragment'
import type { Position } from '#core/maze/cell'
import type { Gesture, ToolInput } from '../canvas/tool'
import { tintRegion } from '../painting/draw-region'
import { drawFragment } from './draw-fragment'
import { announceSelection, editAndSelect } from './select-region'

/** Drags the selected cells with all that is on them. Without a drag, it is a click. */
export function dragRegion({ document, cell: start }: ToolInput, click: () => void): Gesture {
  const { level } = document
  const { region } = document.state
  const { bounds } = region
  const fragment = copyFragment(level, region)
  let at: Position | null = null
  return {
    move({ cell }) {
      const by = { x: cell.x - start.x, y: cell.y - start.y }
      if (!at && by.x === 0 && by.y === 0) return
      at = keepOnLevel(level, fragment, { x: bounds.x + by.x, y: bounds.y + by.y })
    },
    draw(frame) {
      if (!at) return
      tintRegion(frame, region, frame.palette.floor, 1)
      drawFragment(frame, fragment, at)
    },
    finish() {
      if (!at) return click()
      editAndSelect(
        document,
        'Move',
        moveFragment(level, region, fragment, at),
        footprint(fragment, at),
      )
      announceSelection(document)
    },
  }
}
