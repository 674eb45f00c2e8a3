import { MARK_COLORS } from '#core/art/marks'
import { Dots } from '#drawing/dots'
import type { Frame } from '#drawing/frame'
import { drawThing } from '#drawing/things'
import { pixelOf } from '#drawing/palette'
import type { ShownRun } from '../shown-run'
import { isInSight } from './draw-heroes'

/** The monsters that move. Those that stand still are drawn with the level's other things. */
export function drawMovingMonsters(frame: Frame, { playback, level }: ShownRun): void {
  const { movers, previousMonsterCells } = playback.timeline.places
  if (movers.length === 0) return
  const dots = frame.detail === 'dots' ? new Dots(frame) : null
  const pixel = pixelOf(MARK_COLORS.monsters)
  for (const monster of movers) {
    if (!isInSight(frame, previousMonsterCells[monster])) continue
    const place = playback.placeOfMonster(monster)
    if (!place) continue
    if (dots) dots.set(Math.round(place.x), Math.round(place.y), pixel)
    else drawThing(frame, level.monsters[monster], place.x, place.y)
  }
  dots?.draw()
}
