import { THING_KINDS } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import type { LevelDocument } from '../documents/level-document'
import { useSettings } from '../../ui/settings/settings-store'
import { useCanvas } from '../canvas/canvas-store'
import { Dots } from '#drawing/dots'
import { outlineCells, pixelsOf, type Frame } from '#drawing/frame'
import { pixelOf } from '#drawing/palette'
import { forEachVisible } from '#drawing/things'

const MOST_OUTLINED = 2000

export function drawSelectedThings(frame: Frame, document: LevelDocument): void {
  const { selectedIds } = document.state
  if (selectedIds.size === 0 || frame.scene) return
  const dots = selectedIds.size > MOST_OUTLINED ? new Dots(frame) : null
  const tint = pixelOf(frame.palette.accent, 150)
  for (const kind of THING_KINDS) {
    forEachVisible(frame, document.selected(kind), (_, x, y) => {
      if (dots) dots.set(x, y, tint)
      else outlineCells(frame, frame.palette.accent, x, y)
    })
  }
  dots?.draw()
}

/** What follows the pointer: the tool's preview or gesture, the cell's moves and the cursor. */
export function drawPointer(frame: Frame, document: LevelDocument): void {
  const { cell, drag, tool, byKeyboard, showsPreview } = useCanvas()
  frame.context.save()
  if (drag) drag.gesture.draw?.(frame)
  else if (cell && showsPreview) tool.preview?.(frame, cell, document)
  frame.context.restore()

  if (!cell || !frame.level.maze.contains(cell.x, cell.y)) return
  if (useSettings().showMoves) drawMoves(frame, cell)
  const { ink, accent } = frame.palette
  outlineCells(frame, byKeyboard ? accent : `${ink}66`, cell.x, cell.y)
  if (byKeyboard) outlineCells(frame, ink, cell.x - 0.1, cell.y - 0.1, 1.2, 1.2)
}

/** An arrowhead on each open neighbor. */
function drawMoves(frame: Frame, from: Position): void {
  const { context, cell, palette } = frame
  for (const { x, y } of frame.level.maze.moves(from.x, from.y)) {
    const [left, top] = pixelsOf(frame, x, y)
    context.fillStyle = `${palette.accent}40`
    context.fillRect(left, top, cell, cell)
    context.save()
    context.translate(left + cell / 2, top + cell / 2)
    context.rotate(Math.atan2(y - from.y, x - from.x))
    context.scale(cell, cell)
    context.fillStyle = palette.accent
    context.fill(new Path2D('M-.44-.17-.2 0-.44.17z'))
    context.restore()
  }
}
