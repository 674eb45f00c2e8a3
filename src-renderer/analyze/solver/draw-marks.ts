import type { Position } from '#core/maze/cell'
import { centerOf } from '../answers/draw-path'
import { drawTag } from '../../workspace/canvas/draw-tag'
import { pixelsOf, type Frame } from '#drawing/frame'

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

/** The steps that begin at each of `steps`, as arrows on the borders that they cross. */
export function drawHint(
  frame: Frame,
  steps: readonly (Position & { dx: number; dy: number })[],
): void {
  const { context, ratio } = frame
  const size = Math.max(3 * ratio, frame.cell / 7)
  context.save()
  context.lineCap = context.lineJoin = 'round'
  // The first is drawn last and strongest, as a way may double back.
  for (let index = steps.length - 1; index >= 0; index--) {
    const { x, y, dx, dy } = steps[index]
    const [fromX, fromY] = centerOf(frame, x, y)
    const [tipX, tipY] = [fromX + dx * 0.62 * frame.cell, fromY + dy * 0.62 * frame.cell]
    context.globalAlpha = 1 - (0.7 * index) / steps.length
    context.beginPath()
    context.moveTo(tipX - size * (dx + dy), tipY - size * (dy + dx))
    context.lineTo(tipX, tipY)
    context.lineTo(tipX - size * (dx - dy), tipY - size * (dy - dx))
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
