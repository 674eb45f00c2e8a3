import type { Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import { pixelsOf, type Frame } from '#drawing/frame'
import { drawGrave, drawThing } from '#drawing/things'
import { paletteFor, pixelOf } from '#drawing/palette'
import type { Attempt } from './attempt'

const REMEMBERED_SHADE = 120

export const PALETTE = { ...paletteFor(false), backdrop: '#14161f' }

export function clipTo(frame: Frame, { x, y, width, height }: Rect): void {
  frame.context.beginPath()
  frame.context.rect(...pixelsOf(frame, x, y, width, height))
  frame.context.clip()
}

export function drawPlayer(
  frame: Frame,
  attempt: Attempt,
  at: Position,
  glide: number,
  { facesLeft, hops }: { facesLeft: boolean; hops: boolean },
): void {
  const { context } = frame
  if (attempt.state === 'lost' && glide === 1) return drawGrave(frame, 0, at.x, at.y)
  context.save()
  if (facesLeft) context.transform(-1, 0, 0, 1, 2 * pixelsOf(frame, at.x, 0)[0] + frame.cell, 0)
  drawThing(
    frame,
    attempt.level.heroes[0],
    at.x,
    at.y - (hops ? 0.09 * Math.sin(glide * Math.PI) : 0),
  )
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
