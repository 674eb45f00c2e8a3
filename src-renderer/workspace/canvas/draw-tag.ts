import type { Frame } from '#drawing/frame'

/** Text in a pill that is centered on a point. */
export function drawTag(
  { context, ratio }: Frame,
  text: string,
  x: number,
  y: number,
  color: string,
): void {
  const height = 16 * ratio
  context.font = `600 ${11 * ratio}px 'Inter Variable', sans-serif`
  const width = Math.max(height, context.measureText(text).width + 9 * ratio)
  context.beginPath()
  context.roundRect(x - width / 2, y - height / 2, width, height, height / 2)
  context.fillStyle = color
  context.fill()
  context.lineWidth = ratio
  context.strokeStyle = context.fillStyle = '#ffffff'
  context.stroke()
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.fillText(text, x, y + ratio / 2)
}
