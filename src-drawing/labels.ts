import { clamp } from '#core/clamp'
import { FIGURE_SIDE, OUTLINE } from '#core/sprites/figure'
import { shortNumber, type Label } from '#core/sprites/label'

const TONES: Record<Label['tone'], { paper: string; ink: string }> = {
  plain: { paper: OUTLINE, ink: '#ffffff' },
  gold: { paper: '#fbe7a6', ink: '#5c3f00' },
  price: { paper: '#f6c73c', ink: '#3d2a00' },
  gain: { paper: '#15704f', ink: '#ffffff' },
  danger: { paper: '#c9202f', ink: '#ffffff' },
}

export const goldLabel = (amount: number): Label | undefined =>
  amount === 1 ? undefined : { text: shortNumber(amount), tone: 'gold' }

/** Gold's label is at the top and a figure's at the bottom, so both show on a shared cell. */
export function paintLabel(
  context: OffscreenCanvasRenderingContext2D,
  { text, tone }: Label,
  cssSide: number,
): void {
  const size = cssSide > 56 ? 7.5 : cssSide > 40 ? 9 : 10.5
  context.font = `650 ${size}px "Inter Variable", system-ui, sans-serif`
  const height = size + 1.5
  const width = clamp(context.measureText(text).width + 4, height, FIGURE_SIDE - 1)
  const left = FIGURE_SIDE - width - 0.5
  const top = tone === 'gold' ? 0.5 : FIGURE_SIDE - height - 0.5
  context.fillStyle = TONES[tone].paper
  context.beginPath()
  context.roundRect(left, top, width, height, height / 2)
  context.fill()
  context.fillStyle = TONES[tone].ink
  context.textAlign = 'center'
  context.fillText(text, left + width / 2, top + height / 2 + size * 0.36, width - 3)
}
