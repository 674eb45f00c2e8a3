import { clamp } from '@vueuse/core'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { RunEvent } from '#core/simulation/events'
import { isolate } from '#core/isolate'
import { shorten } from '#core/wording'
import type { Frame } from '#drawing/frame'
import { middleOf } from '../../../workspace/canvas/draw-arrow'

/** Light on a dark outline, so that they read on floor and wall in both themes. */
const CAPTION_COLORS = {
  gold: '#ffd75e',
  harm: '#ffa1a8',
  plain: '#ffffff',
  gain: '#8cf0c5',
}

export type Caption = readonly [text: string, color: keyof typeof CAPTION_COLORS]

function gainsOf({ key, healed, attack, defense }: RunEvent & { type: 'take' | 'buy' }): string {
  const amounts = Object.entries({ health: healed, attack, defense })
    .filter(([, amount]) => amount > 0)
    .map(([what, amount]) => `+${formatCount(amount)} ${what}`)
  return [...(key ? [`${shorten(key)} key`] : []), ...amounts].join(', ') || 'taken'
}

/** Null for what needs no words. */
export function captionOf(event: RunEvent): Caption | null {
  switch (event.type) {
    case 'collect':
      return [`+${formatCount(event.gold)}`, 'gold']
    case 'fight':
    case 'trap': {
      const wound = event.damage > 0 ? `−${formatCount(event.damage)}` : 'unhurt'
      const bounty =
        event.type === 'fight' && event.bounty ? `, +${formatCount(event.bounty)} gold` : ''
      return [wound + bounty, event.damage > 0 ? 'harm' : 'plain']
    }
    case 'slain':
    case 'fatal-trap':
      return [`−${formatCount(event.damage)} slain`, 'plain']
    case 'outmatched':
      return ['slain', 'plain']
    case 'clash':
      return ['defeated', 'plain']
    case 'escape':
      return ['escaped', 'gain']
    case 'take':
      return [gainsOf(event), 'gain']
    case 'buy':
      return [`${gainsOf(event)} for ${formatCount(event.price)} gold`, 'gain']
    case 'fill':
      return ['filled', 'plain']
    case 'unlock':
      return ['unlocked', 'plain']
    default:
      return null
  }
}

export function drawCaption(frame: Frame, at: Position, caption: Caption, linesUp = 0): void {
  const { context, cell, ratio } = frame
  const text = isolate(caption[0])
  const size = clamp(cell * 0.4, 12 * ratio, 18 * ratio)
  context.font = `700 ${size}px "Inter Variable", sans-serif`
  const [middle, center] = middleOf(frame, at)
  const reach = Math.min(context.measureText(text).width / 2 + size / 4, context.canvas.width / 2)
  const isInSight = middle >= 0 && middle <= context.canvas.width
  const x = isInSight ? Math.max(reach, Math.min(context.canvas.width - reach, middle)) : middle
  // Under the cell where there is no room above it.
  const side = center - cell * 0.7 - size < 0 ? 1 : -1
  const y = center + side * (cell * 0.62 + size * (0.5 + linesUp * 1.1))
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  context.strokeStyle = '#1b1f2a'
  context.lineWidth = size * 0.28
  context.strokeText(text, x, y)
  context.fillStyle = CAPTION_COLORS[caption[1]]
  context.fillText(text, x, y)
}
