import type { Rect } from '#core/maze/region'
import { clamp } from '@vueuse/core'
import { pixelsOf, type Frame } from '#drawing/frame'

/** "12 × 5" under a block of cells that is being dragged out, kept in sight. */
export function drawSizeLabel(frame: Frame, { x, y, width, height }: Rect): void {
  if (width * height === 1) return
  const { context, palette, ratio } = frame
  const text = `${width} × ${height}`
  context.font = `600 ${11 * ratio}px 'Inter Variable', sans-serif`
  context.textAlign = 'center'
  context.textBaseline = 'middle'

  const [left, top, across, down] = pixelsOf(frame, x, y, width, height)
  const [boxWidth, boxHeight] = [context.measureText(text).width + 12 * ratio, 18 * ratio]
  const boxLeft = clamp(left + (across - boxWidth) / 2, 0, context.canvas.width - boxWidth)
  const boxTop = clamp(top + down + 6 * ratio, 0, context.canvas.height - boxHeight)
  context.fillStyle = palette.accent
  context.beginPath()
  context.roundRect(boxLeft, boxTop, boxWidth, boxHeight, 4 * ratio)
  context.fill()
  context.fillStyle = palette.floor
  context.fillText(text, boxLeft + boxWidth / 2, boxTop + boxHeight / 2 + ratio / 2)
}
