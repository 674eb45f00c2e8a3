import { pixelsOf, type Frame } from '#drawing/frame'
import { drawThing } from '#drawing/things'
import { recentEvents } from '../recent-events'
import type { ShownRun } from '../shown-run'

/** A door that was unlocked this turn rises out of its cell as the hero comes. */
export function drawOpeningDoors(frame: Frame, { playback, level }: ShownRun): void {
  const { timeline, glide } = playback
  if (glide === 1 || frame.detail === 'dots') return
  const { context } = frame
  for (const event of recentEvents(timeline)) {
    if (event.type !== 'unlock') continue
    context.save()
    context.beginPath()
    context.rect(...pixelsOf(frame, event.x, event.y))
    context.clip()
    drawThing(frame, level.doors[event.index], event.x, event.y - glide)
    context.restore()
  }
}
