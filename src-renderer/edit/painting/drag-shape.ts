import type { Change } from '#core/edit/change'
import type { Material } from '#core/edit/paint'
import type { Position } from '#core/maze/cell'
import type { Region } from '#core/maze/region'
import { rectBetween } from '#core/maze/shapes'
import type { Gesture, ToolInput } from '../../workspace/canvas/tool'
import { drawSizeLabel } from './draw-size-label'
import { commitPaint, DRAG_OPACITY, previewPaint } from './paint-target'

/** What a shape would do if the button were released now. */
export interface Sketch {
  parts: [Region, Material][]
  changes(): Change[]
}

/** Where the end of a drag goes while Shift is held. */
export type Snap = (from: Position, to: Position) => Position

export const snapToSquare: Snap = (from, to) => {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) }
}

export const snapToEighths: Snap = (from, to) => {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  if (across > 2 * down) return { x: to.x, y: from.y }
  return down > 2 * across ? { x: from.x, y: to.y } : snapToSquare(from, to)
}

/** A drag that only shows its shape, and paints it on release. */
export function dragShape(
  first: ToolInput,
  label: string,
  snap: Snap,
  sketchTo: (end: Position) => Sketch,
): Gesture {
  let end = first.cell
  return {
    move({ cell, shift }) {
      end = shift ? snap(first.cell, cell) : cell
    },
    draw(frame) {
      for (const part of sketchTo(end).parts) previewPaint(frame, ...part, DRAG_OPACITY)
      drawSizeLabel(frame, rectBetween(first.cell, end))
    },
    finish() {
      const { parts, changes } = sketchTo(end)
      first.document.apply(changes())
      commitPaint(first, label, parts[0][1])
    },
  }
}
