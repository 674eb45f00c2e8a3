import { thingFigure } from '#core/art/thing-figure'
import type { Level } from '#core/level/level'
import type { RunEvent } from '#core/simulation/events'
import type { Figure } from '#core/sprites/figure'

/** A sign's text, or a signal's, which nobody speaks. */
export interface Speech {
  readonly text: string
  readonly speaker?: { readonly name: string; readonly figure: Figure }
}

export const speechesOf = (level: Level, events: readonly RunEvent[]): Speech[] =>
  events.flatMap((event) => {
    if (!('text' in event) || !event.text.trim()) return []
    if (event.type === 'signal') return { text: event.text }
    const sign = level.signs[event.index]
    const figure = { ...thingFigure(level, sign), overlay: [] }
    return { text: event.text, speaker: { name: sign.name, figure } }
  })
