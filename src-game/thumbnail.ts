import { floorIndexAt } from '#core/level/floors'
import type { Level } from '#core/level/level'
import { createFrame } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { floorOf } from './camera'
import { clipTo, PALETTE } from './draw-play'

/** The floor on which a level starts, with nothing on it that a player would not see there. */
export function drawThumbnail(canvas: HTMLCanvasElement, level: Level): void {
  const viewport = { width: canvas.clientWidth * 2, height: canvas.clientHeight * 2, ratio: 1 }
  Object.assign(canvas, { width: viewport.width, height: viewport.height })
  const floor = floorOf(level, floorIndexAt(level.floors, level.heroes[0]))
  const zoom = Math.min(viewport.width / floor.width, viewport.height / floor.height)
  const view = { x: floor.x + floor.width / 2, y: floor.y + floor.height / 2, zoom }
  const context = canvas.getContext('2d')!
  const frame = createFrame(
    { context, level, scene: null, palette: PALETTE, keepsSecrets: true },
    view,
    viewport,
  )
  clipTo(frame, floor)
  drawTerrain(frame, new TileCache(), { grid: false })
  drawThings(frame)
}
