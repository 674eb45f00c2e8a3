import type { Position } from '#core/maze/cell'
import { pixelsOf, type Frame, type Scene } from '#drawing/frame'
import { drawGrave, drawThing } from '#drawing/things'
import { pixelOf } from '#drawing/palette'
import type { Attempt } from './attempt'

const REMEMBERED_SHADE = 120

export const between = (from: Position, to: Position, share: number): Position => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

export function sceneOf({ play: { now }, level: { width } }: Attempt): Scene {
  return {
    isCleared: (cell) => now.goldAt(cell % width, Math.floor(cell / width)) === 0,
    hides(thing) {
      const { x, y } = thing
      if (thing.kind === 'monsters')
        return thing.movement !== 'still' || now.monsterAt(x, y) !== thing
      return thing.kind === 'items'
        ? !now.itemAt(x, y)
        : thing.kind === 'doors' && !now.doorAt(x, y)
    },
  }
}

/** @param glide How far the step has come, from 0 to 1. */
export function drawMovers(frame: Frame, attempt: Attempt, glide: number, hasFog: boolean): void {
  const { maze, monsters } = attempt.level
  const { movers, monsterCells, previousMonsterCells } = attempt.play.places
  const { x: left, y: top, width, height } = frame.visible
  for (const index of movers) {
    const cell = monsterCells[index]
    if (cell < 0 || (hasFog && !attempt.inSight.has(cell))) continue
    const { x, y } = between(
      maze.positionOf(previousMonsterCells[index]),
      maze.positionOf(cell),
      glide,
    )
    if (x > left - 1 && y > top - 1 && x < left + width && y < top + height)
      drawThing(frame, monsters[index], x, y)
  }
}

export function drawPlayer(
  frame: Frame,
  attempt: Attempt,
  at: Position,
  glide: number,
  facesLeft: boolean,
): void {
  const { context } = frame
  if (attempt.state === 'lost' && glide === 1) return drawGrave(frame, 0, at.x, at.y)
  context.save()
  if (facesLeft) context.transform(-1, 0, 0, 1, 2 * pixelsOf(frame, at.x, 0)[0] + frame.cell, 0)
  drawThing(frame, attempt.level.heroes[0], at.x, at.y - 0.09 * Math.sin(glide * Math.PI))
  context.restore()
}

/** Two pixels a cell, enlarged smoothly, give it a soft edge. */
export function drawFog(frame: Frame, { seen, inSight, level }: Attempt): void {
  const { x, y, width, height } = frame.visible
  const image = new ImageData(2 * width, 2 * height)
  const pixels = new Uint32Array(image.data.buffer)
  const [dark, dim] = [255, REMEMBERED_SHADE].map((alpha) => pixelOf(frame.palette.backdrop, alpha))
  for (let at = 0; at < pixels.length; at++) {
    const cell =
      (y + (Math.floor(at / image.width) >> 1)) * level.width + x + ((at % image.width) >> 1)
    pixels[at] = inSight.has(cell) ? 0 : seen[cell] ? dim : dark
  }
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d')!.putImageData(image, 0, 0)
  frame.context.imageSmoothingEnabled = true
  frame.context.drawImage(canvas, ...pixelsOf(frame, x, y, width, height))
}
