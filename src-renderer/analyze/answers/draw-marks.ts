import type { Position } from '#core/maze/cell'
import { isInRect } from '#core/maze/region'
import { middleOf } from '../../workspace/canvas/draw-arrow'
import { drawTag } from '../../workspace/canvas/draw-tag'
import type { Frame } from '#drawing/frame'
import type { HintStep } from './hint-steps'

const LOST = '#d92d3c'
const HINT = '#ffd23f'
const OUTLINE = '#1d2330'

export function drawStageNumber(frame: Frame, at: Position, number: number): void {
  if (frame.detail === 'dots' || !isInRect(frame.visible, at)) return
  const [x, y] = middleOf(frame, at)
  drawTag(frame, String(number), x, y - frame.cell / 2, OUTLINE)
}

export function drawTaggedRing(
  frame: Frame,
  at: Position,
  { text, color, isDashed }: { text: string; color: string; isDashed?: boolean },
): void {
  const { context, ratio } = frame
  const [x, y] = middleOf(frame, at)
  const radius = Math.max(8 * ratio, 0.7 * frame.cell)
  context.beginPath()
  context.arc(x, y, radius, 0, 2 * Math.PI)
  context.setLineDash(isDashed ? [4 * ratio, 3 * ratio] : [])
  strokeWithRim(frame, color, '#ffffff', 2.5 * ratio)
  context.setLineDash([])
  drawTag(frame, text, x, y + radius + 7 * ratio, color)
}

export const drawFatalPlace = (frame: Frame, at: Position): void =>
  drawTaggedRing(frame, at, { text: 'Lost here', color: LOST })

/** Arrows on the borders that the steps cross, a line along a slide, and a pause sign for a wait. */
export function drawHint(frame: Frame, steps: readonly HintStep[]): void {
  const { context, ratio } = frame
  const size = Math.max(3 * ratio, frame.cell / 7)
  context.save()
  context.lineCap = context.lineJoin = 'round'
  // The first is drawn last and strongest, as a way may double back.
  for (let index = steps.length - 1; index >= 0; index--) {
    const { from, to, dx, dy, slides } = steps[index]
    const [fromX, fromY] = middleOf(frame, from)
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
