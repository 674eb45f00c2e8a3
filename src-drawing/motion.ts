// What a run's scene leaves out because it moves: blocks, monsters, and what comes and goes.
import { pointerFigure } from '#core/art/figure-of'
import { MARK_COLORS } from '#core/art/marks'
import type { AnyThing, Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { kindOf } from '#core/mechanics/kinds'
import { Dots } from './dots'
import { pixelsOf, type Frame } from './frame'
import { pixelOf } from './palette'
import type { Places } from './places'
import { drawFigure } from './sprites'
import { drawThing } from './things'

/** A moment on the way to the turn shown. */
export interface Moment {
  /** The one that is run, whose lists the run's indexes go by. */
  readonly level: Level
  readonly places: Places
  /** How far steps have come, and how far what they set off has, each from 0 to 1. */
  readonly glide: number
  readonly change: number
  /** Whether a monster on a cell can be seen. */
  readonly isSeen?: (cell: number) => boolean
}

/** With a margin of one cell, for those who glide into sight or out of it. */
export function isInSight({ visible, level }: Frame, cell: number): boolean {
  const row = Math.floor(cell / level.width)
  const across = cell - row * level.width - visible.x
  const down = row - visible.y
  return across >= -1 && across <= visible.width && down >= -1 && down <= visible.height
}

/** @param share How much of it is there, from 0 to 1. */
function drawPartly(frame: Frame, thing: AnyThing, { x, y }: Position, share: number): void {
  if (share <= 0) return
  if (share >= 1) return drawThing(frame, thing, x, y)
  const { context } = frame
  const { leaves } = kindOf(thing.kind).art
  const [left, top, width, height] = pixelsOf(frame, x, y)
  context.save()
  if (leaves) {
    context.beginPath()
    context.rect(left, top, width, leaves === 'sinking' ? height * 0.9 : height)
    context.clip()
    context.translate(0, Math.round((leaves === 'sinking' ? 0.9 : -1) * (1 - share) * height))
  } else {
    const scale = 0.5 + share / 2
    const [across, down] = [left + width / 2, top + height * 0.7]
    context.transform(scale, 0, 0, scale, across * (1 - scale), down * (1 - scale))
    context.globalAlpha = share
  }
  drawThing(frame, thing, x, y)
  context.restore()
}

/** Doors that open, pits that fill, and whatever a signal has just called or sent away. */
export function drawChanges(frame: Frame, { level, places, glide, change }: Moment): void {
  if (change === 1 || frame.detail === 'dots') return
  const { timeline, events } = places
  for (const event of events) {
    if (event.type === 'unlock') drawPartly(frame, level.doors[event.index], event, 1 - glide)
    if (event.type === 'fill') drawPartly(frame, level.pits[event.index], event.at, 1 - change)
  }
  for (const thing of timeline.places.comersAndGoers()) {
    if (!isInSight(frame, thing.y * level.width + thing.x)) continue
    drawPartly(frame, thing, thing, timeline.now.positionOf(thing) ? change : 1 - change)
  }
}

/** The blocks, and the monsters that move or come. A patrol shows where it will step next. */
export function drawMovers(frame: Frame, { level, places, glide, change, isSeen }: Moment): void {
  const { now, places: cells } = places.timeline
  const dots = frame.detail === 'dots' ? new Dots(frame) : null
  const pixels = { blocks: pixelOf(MARK_COLORS.blocks), monsters: pixelOf(MARK_COLORS.monsters) }
  const isNear = (last: number, cell: number) =>
    (last >= 0 && isInSight(frame, last)) || (cell >= 0 && isInSight(frame, cell))
  function draw(kind: keyof typeof pixels, index: number, at: Position | null, share: number) {
    if (at && dots) dots.set(Math.round(at.x), Math.round(at.y), pixels[kind])
    else if (at) drawPartly(frame, level[kind][index], at, share)
  }

  cells.blockCells.forEach((cell, block) => {
    if (!isNear(cells.previousBlockCells[block], cell) || (cell < 0 && change === 1)) return
    draw('blocks', block, places.ofBlock(block, glide), cell < 0 ? 1 - change : 1)
  })
  for (const monster of cells.movers) {
    const [last, cell] = [cells.previousMonsterCells[monster], cells.monsterCells[monster]]
    if (!isNear(last, cell) || isSeen?.(cell < 0 ? last : cell) === false) continue
    const at = places.ofMonster(monster, glide)
    draw('monsters', monster, at, last < 0 ? change : 1)
    const heading = frame.detail === 'sprites' && at && cell >= 0 && now.headingOf(monster)
    if (heading)
      drawFigure(frame, pointerFigure(heading.letter), at.x + heading.dx / 4, at.y + heading.dy / 4)
  }
  dots?.draw()
}
