// What lingers for a moment after a turn: numbers that rise, and things that fade.
import { OUTLINE, type Figure } from '#core/sprites/figure'
import { figureOf, goldFigure } from '#core/art/figure-of'
import { thingFigure } from '#core/art/thing-figure'
import type { AnyThing, Level } from '#core/level/level'
import { isolate } from '#core/isolate'
import type { Position } from '#core/maze/cell'
import type { RunEvent } from '#core/simulation/events'
import { imageOf } from '#drawing/sprites'
import { pixelsOf, type Frame } from '#drawing/frame'
import { gainsIn } from './notices'
import { numeral } from './words'

export interface Effect {
  readonly milliseconds: number
  /** @param age From 0 to 1. */
  draw(frame: Frame, age: number): void
}

const COLORS = { gold: '#ffd75e', harm: '#ff9aa2', gain: '#8cf0c5' }

const DUST = '#b9a88c'

const caption = ({ x, y }: Position, text: string, color: string, line: number): Effect => ({
  milliseconds: 1000,
  draw(frame, age) {
    const { context, cell, ratio } = frame
    const size = Math.max(14 * ratio, cell * 0.36)
    const [left, top] = pixelsOf(frame, x + 0.5, y - 0.5 * Math.sqrt(age))
    const at = [
      Math.max(size * 2.5, Math.min(context.canvas.width - size * 2.5, left)),
      Math.max(size, top - size * 0.2) + size * line * (top < 3 * size ? 1.1 : -1.1),
    ] as const
    Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineWidth: size * 0.3 })
    context.globalAlpha = 1 - age ** 4
    context.font = `800 ${size}px system-ui, sans-serif`
    context.strokeStyle = OUTLINE
    context.strokeText(text, ...at)
    context.fillStyle = color
    context.fillText(text, ...at)
  },
})

const fading = ({ x, y }: Position, figure: Figure, rise: number, growth: number): Effect => ({
  milliseconds: 380,
  draw(frame, age) {
    const grown = growth * age
    frame.context.globalAlpha = 1 - age ** 2
    const place = pixelsOf(frame, x - grown / 2, y - grown / 2 - rise * age, 1 + grown, 1 + grown)
    frame.context.drawImage(imageOf(figure, frame.cell), ...place)
  },
})

const sparks = ({ x, y }: Position, color: string): Effect => ({
  milliseconds: 420,
  draw(frame, age) {
    frame.context.fillStyle = color
    for (let spark = 0; spark < 10; spark++) {
      const [angle, reach] = [spark * 2.4, (0.3 + 0.5 * Math.sqrt(age)) * (spark % 2 ? 1 : 0.75)]
      const size = 0.13 * (1 - age)
      frame.context.fillRect(
        ...pixelsOf(
          frame,
          x + 0.45 + Math.cos(angle) * reach,
          y + 0.45 + Math.sin(angle) * reach,
          size,
          size,
        ),
      )
    }
  },
})

export function effectsOf(level: Level, events: readonly RunEvent[]): Effect[] {
  const figure = (thing: AnyThing) => thingFigure(level, thing)
  let lines = 0
  return events.flatMap((event): Effect[] => {
    const tell = (text: string, color: string) => caption(event, isolate(text), color, lines++)
    const count = (amount: number, sign: string, color: string) =>
      amount > 0 ? [tell(sign + numeral(amount), color)] : []
    const gains = () => gainsIn(event).map((gain) => tell(gain, COLORS.gain))
    switch (event.type) {
      case 'collect':
        return [
          fading(event, goldFigure(event.gold), 0.7, 0),
          ...count(event.gold, '+', COLORS.gold),
        ]
      case 'fight':
      case 'slain':
        return [
          fading(event, figure(level.monsters[event.index]), 0, 0.5),
          sparks(event, '#ffffff'),
          ...count(event.damage, '−', COLORS.harm),
          ...count((event.type === 'fight' && event.bounty) || 0, '+', COLORS.gold),
        ]
      case 'trap':
      case 'fatal-trap':
        return [sparks(event, COLORS.harm), ...count(event.damage, '−', COLORS.harm)]
      case 'take':
        return [fading(event, figure(level.items[event.index]), 0.8, 0.2), ...gains()]
      case 'buy':
        return [
          sparks(level.shops[event.index], COLORS.gold),
          ...(event.key ? [fading(event, figureOf('key', { key: event.key }), 0.8, 0.2)] : []),
          ...gains(),
        ]
      case 'fill':
        return [sparks(event.at, DUST)]
      case 'pull':
        return [sparks(level.levers[event.index], '#ffffff')]
      case 'portal':
        return [sparks(event, '#d9c2ff')]
      case 'escape':
        return [sparks(event, COLORS.gold)]
      default:
        return []
    }
  })
}
