import type { Position } from '#core/maze/cell'
import { centerOf } from '../answers/draw-path'
import { drawTag } from '../../workspace/canvas/draw-tag'
import { pixelsOf, type Frame } from '#drawing/frame'
import type { HintStep } from '../answers/hint-steps'

const LOST = '#d92d3c'
const HINT = '#ffd23f'
const OUTLINE = '#1d2330'

export function drawStageNumber(frame: Frame, { x, y }: Position, number: number): void {
  const { visible } = frame
  const isInSight =
    x >= visible.x &&
    x < visible.x + visible.width &&
    y >= visible.y &&
    y < visible.y + visible.height
  if (frame.detail === 'dots' || !isInSight) return
  const [left, top, width] = pixelsOf(frame, x, y)
  drawTag(frame, String(number), left + width / 2, top, OUTLINE)
}

export function drawFatalPlace(frame: Frame, { x, y }: Position): void {
  const { context, ratio } = frame
  const [across, down] = centerOf(frame, x, y)
  const radius = Math.max(8 * ratio, 0.7 * frame.cell)
  context.beginPath()
  context.arc(across, down, radius, 0, 2 * Math.PI)
  strokeWithRim(frame, LOST, '#ffffff', 3 * ratio)
  drawTag(frame, 'Lost here', across, down + radius + 10 * ratio, LOST)
}

/** Arrows on the borders that the steps cross, a line along a slide, and a pause sign for a wait. */
export function drawHint(frame: Frame, steps: readonly HintStep[]): void {
  const { context, ratio } = frame
  const size = Math.max(3 * ratio, frame.cell / 7)
  context.save()
  context.lineCap = context.lineJoin = 'round'
  // The first is drawn last and strongest, as a way may double back.
  for (let index = steps.length - 1; index >= 0; index--) {
    const { from, to, dx, dy, slides } = steps[index]
    const [fromX, fromY] = centerOf(frame, from.x, from.y)
    const along = (cells: number) =>
      [fromX + dx * cells * frame.cell, fromY + dy * cells * frame.cell] as const
    const [tipX, tipY] = along(slides ? dx * (to.x - from.x) + dy * (to.y - from.y) - 0.38 : 0.62)
    context.globalAlpha = 1 - (0.7 * index) / steps.length
    context.beginPath()
    if (dx === 0 && dy === 0) {
      for (const side of [-0.6, 0.6]) {
        context.moveTo(fromX + side * size, fromY - 0.62 * frame.cell - size)
        context.lineTo(fromX + side * size, fromY - 0.62 * frame.cell + size / 2)
      }
    } else {
      if (slides) {
        context.moveTo(...along(0.5))
        context.lineTo(tipX, tipY)
      }
      context.moveTo(tipX - size * (dx + dy), tipY - size * (dy + dx))
      context.lineTo(tipX, tipY)
      context.lineTo(tipX - size * (dx - dy), tipY - size * (dy - dx))
    }
    strokeWithRim(frame, HINT, OUTLINE, Math.max(2 * ratio, size / 2))
  }
  context.restore()
}

function strokeWithRim({ context, ratio }: Frame, color: string, rim: string, width: number): void {
  context.lineWidth = width + 2 * ratio
  context.strokeStyle = rim
  context.stroke()
  context.lineWidth = width
  context.strokeStyle = color
  context.stroke()
}
