import { FIGURE_SIDE, OUTLINE } from '#core/sprites/figure'
import { worstDamage } from '#core/mechanics/fight'
import type { AnyThing } from '#core/level/level'
import type { Label } from './scene'

export type { Label }

const TONES: Record<Label['tone'], { paper: string; ink: string }> = {
  plain: { paper: OUTLINE, ink: '#ffffff' },
  gold: { paper: '#fbe7a6', ink: '#5c3f00' },
  gain: { paper: '#15704f', ink: '#ffffff' },
  danger: { paper: '#c9202f', ink: '#ffffff' },
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

export const shortNumber = (amount: number): string =>
  amount < 1000 ? String(amount) : compact.format(amount)

export const goldLabel = (amount: number): Label | undefined =>
  amount === 1 ? undefined : { text: shortNumber(amount), tone: 'gold' }

/** The one number that says most about a thing. */
export function labelOfThing(thing: AnyThing): Label | undefined {
  if (thing.kind === 'traps') return { text: shortNumber(thing.damage), tone: 'plain' }
  if (thing.kind === 'monsters') {
    const [least, most] = [thing.damage, worstDamage(thing)].map(shortNumber)
    const text = least === most ? most : (least + most).length > 4 ? `≤${most}` : `${least}–${most}`
    return { text, tone: 'plain' }
  }
  const gain =
    thing.kind === 'items' && !thing.key && (thing.attack || thing.defense || thing.health)
  return gain ? { text: `+${shortNumber(gain)}`, tone: 'gain' } : undefined
}

/** Gold's label is at the top and a figure's at the bottom, so both show on a shared cell. */
export function paintLabel(
  context: OffscreenCanvasRenderingContext2D,
  { text, tone }: Label,
  cssSide: number,
): void {
  const size = cssSide > 56 ? 7.5 : cssSide > 40 ? 9 : 10.5
  context.font = `650 ${size}px "Inter Variable", system-ui, sans-serif`
  const height = size + 1.5
  const width = Math.min(FIGURE_SIDE - 1, Math.max(height, context.measureText(text).width + 4))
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
