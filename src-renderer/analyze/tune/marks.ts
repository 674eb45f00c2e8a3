import { findType } from '#core/level/thing-type'
import type { AnyThing, Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { isInRect } from '#core/maze/region'
import { subjectOfType, wordsOfNumber } from '#core/sweep/subject'
import type { Tweak } from '#core/tune/tweak'
import { shortNumber } from '#core/sprites/label'
import { drawTag } from '../../workspace/canvas/draw-tag'
import { outlineCells, pixelsOf, type Frame } from '#drawing/frame'
import { drawThing } from '#drawing/things'
import { drawLink } from '../../workspace/canvas/draw-arrow'

/** A change as it is shown on one cell. */
interface Mark {
  readonly at: Position
  readonly text?: string
  /** Of a move: where from, and what, unless it is gold. */
  readonly from?: Position
  readonly thing?: AnyThing
  readonly fill?: 'wall' | 'floor'
}

/** Unlike the selection's, the monsters' and the gold's, and dark enough for white text. */
const COLOR = '#a531c9'
const GHOST = 0.65

export function marksOf(level: Level, tweak: Tweak): Mark[] {
  const span = (label: string, { from, to }: { from: number; to: number }) =>
    `${label} ${shortNumber(from)} → ${shortNumber(to)}`
  switch (tweak.change) {
    case 'type':
    case 'number': {
      const { list, key } = tweak
      const { indexes } =
        tweak.change === 'type'
          ? subjectOfType(level, findType(level.types, list, tweak.type)!, key)
          : { indexes: [tweak.index] }
      const text = span(wordsOfNumber(list, key), tweak)
      return indexes.map((index) => ({ at: level[list][index], text }))
    }
    case 'gold':
      return [{ at: tweak.at, text: span('gold', tweak) }]
    case 'place':
      return [{ at: tweak.to, from: tweak.from, thing: level[tweak.list][tweak.index] }]
    case 'gold-place':
      return [{ at: tweak.to, from: tweak.from, text: 'gold' }]
    case 'wall':
      return [{ at: tweak.at, fill: tweak.to, text: tweak.to }]
  }
}

/** @param level As it was tuned. */
export function drawChanges(frame: Frame, level: Level, changes: readonly Tweak[]): void {
  const { context, palette, ratio, visible } = frame
  const marks = changes
    .flatMap((tweak) => marksOf(level, tweak))
    .filter(({ at, from }) => from ?? isInRect(visible, at))

  for (const { at, from, thing, fill } of marks) {
    context.save()
    context.globalAlpha = GHOST
    context.fillStyle = palette[fill ?? 'floor']
    if (fill) context.fillRect(...pixelsOf(frame, at.x, at.y))
    if (thing && frame.detail !== 'dots') drawThing(frame, thing, at.x, at.y)
    context.restore()
    if (from) drawLink(frame, from, at, { color: COLOR, isStrong: true, head: true })
    else outlineCells(frame, COLOR, at.x, at.y)
  }
  if (frame.detail === 'dots') return

  // Tags are wider than cells, so each rises above those that it would cover.
  const placed: [x: number, y: number][] = []
  for (const { at, text } of marks) {
    if (!text) continue
    const [left, top, width] = pixelsOf(frame, at.x, at.y)
    const x = left + width / 2
    let y = top - 8 * ratio
    const covers = ([across, down]: number[]) =>
      Math.abs(across - x) < 95 * ratio && Math.abs(down - y) < 16 * ratio
    for (let tries = 0; tries < 3 && placed.some(covers); tries++) y -= 17 * ratio
    placed.push([x, y])
    drawTag(frame, text, x, y, COLOR)
  }
}
