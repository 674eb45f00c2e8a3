import { isDeath, type EventType, type RunEvent } from '#core/simulation/events'
import type { Frame } from '#drawing/frame'
import type { ShownRun } from '../shown-run'
import { useSpeed } from '../speed'
import { captionOf, drawCaption } from './captions'
import { middleOf } from '../../../workspace/canvas/draw-arrow'
import { recentEvents } from '#drawing/recent-events'
import { isOnItsWay } from './scene'

const LINGER_SECONDS = 0.9
const MOST_LINGERING_TURNS = 30
const MOST_CAPTIONS_ON_CELL = 3

const BURSTS: Partial<Record<EventType, 'harm' | 'way'>> = {
  fight: 'harm',
  trap: 'harm',
  escape: 'way',
  portal: 'way',
}

/** What just happened. While running, captions rise and fade; a paused turn keeps its own. */
export function drawEvents(frame: Frame, { playback }: ShownRun): void {
  const { timeline, glide } = playback
  const drifts = playback.isRunning && playback.glides
  const turns = Math.min(MOST_LINGERING_TURNS, Math.ceil(useSpeed().turnsASecond * LINGER_SECONDS))
  const captionsOnCell = new Map<number, number>()

  for (const event of recentEvents(timeline, drifts ? turns + 1 : 1)) {
    if (event.turn === timeline.turn && isOnItsWay(playback)) continue
    const age = drifts ? Math.max(0, timeline.turn - event.turn + glide - 1) / turns : 0
    const cell = event.y * playback.width + event.x
    const line = captionsOnCell.get(cell) ?? 0
    if (line >= MOST_CAPTIONS_ON_CELL) continue
    const caption = captionOf(event)
    if (caption) captionsOnCell.set(cell, line + 1)

    frame.context.globalAlpha = Math.max(0, 1 - age ** 2)
    if (isDeath(event.type) || BURSTS[event.type]) drawBurst(frame, event, age)
    if (caption && frame.detail !== 'dots') drawCaption(frame, event, caption, line + age * 1.5)
  }
}

function drawBurst(frame: Frame, event: RunEvent, age: number): void {
  const { context, cell, ratio, palette } = frame
  const [x, y] = middleOf(frame, event)
  const inner = Math.max(4 * ratio, cell * 0.5) * (1 + age * 0.6)
  const outer = inner * 1.3
  context.beginPath()
  for (let ray = 0.5; ray < 8; ray++) {
    const [across, down] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)]
    context.moveTo(x + across * inner, y + down * inner)
    context.lineTo(x + across * outer, y + down * outer)
  }
  context.strokeStyle = BURSTS[event.type] === 'way' ? palette.exit : palette.monster
  context.lineWidth = Math.max(1.5 * ratio, cell * 0.06)
  context.lineCap = 'round'
  context.stroke()
}
