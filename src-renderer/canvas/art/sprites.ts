import type { Frame } from '../frame'
import { DEFAULT_STROKE, FIGURE_SIDE, FIGURES, MARKS, type FigureName, type Shape } from './figures'

const MOST_CACHED_PIXELS = 6_000_000
/** What an image costs besides its pixels, in pixels. */
const IMAGE_OVERHEAD = 4000
const LEAST_LABELED_CELL = 24

const cache = new Map<string, OffscreenCanvas>()
let cachedPixels = 0

function clearCache(): void {
  cache.clear()
  cachedPixels = 0
}

// Labels drawn before the font arrived would keep the fallback's look.
document.fonts.addEventListener('loadingdone', clearCache)

/** A square image, painted on the figures' grid once for each `key` and size. */
export function sprite(
  key: string,
  side: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  let image = cache.get(`${key} ${side}`)
  if (!image) {
    if (cachedPixels > MOST_CACHED_PIXELS) clearCache()
    cachedPixels += side * side + IMAGE_OVERHEAD
    image = new OffscreenCanvas(side, side)
    const context = image.getContext('2d')!
    context.scale(side / FIGURE_SIDE, side / FIGURE_SIDE)
    paint(context)
    cache.set(`${key} ${side}`, image)
  }
  return image
}

function paintShape(context: OffscreenCanvasRenderingContext2D, shape: Shape, tint: string): void {
  const path = new Path2D(shape.path)
  const colorOf = (color: string) => (color === 'tint' ? tint : color)
  if (shape.fill) {
    context.fillStyle = colorOf(shape.fill)
    context.fill(path)
  }
  if (shape.stroke) {
    Object.assign(context, { lineJoin: 'round', lineCap: 'round' })
    context.strokeStyle = colorOf(shape.stroke)
    context.lineWidth = shape.width ?? DEFAULT_STROKE
    context.stroke(path)
  }
}

/** Gold's label is at the top and a figure's at the bottom, so both show on a shared cell. */
function paintLabel(
  context: OffscreenCanvasRenderingContext2D,
  label: string,
  onGold: boolean,
  side: number,
): void {
  const size = side > 56 ? 8 : 10.5
  context.font = `650 ${size}px "Inter Variable", sans-serif`
  const height = size + 1.5
  const width = Math.max(height, context.measureText(label).width + 4)
  const left = FIGURE_SIDE - width - 0.5
  const top = onGold ? 0.5 : FIGURE_SIDE - height - 0.5
  context.fillStyle = onGold ? '#fbe7a6' : '#1b1f2a'
  context.beginPath()
  context.roundRect(left, top, width, height, height / 2)
  context.fill()
  context.fillStyle = onGold ? '#5c3f00' : '#ffffff'
  context.textAlign = 'center'
  context.fillText(label, left + width / 2, top + height / 2 + size * 0.36)
}

export interface FigureLook {
  tint?: string
  /** A few characters in a corner, where the cell is big enough to read them. */
  label?: string
}

/** Draws on cell (x, y), which may be fractional for a figure between two cells. */
export function drawFigure(
  frame: Frame,
  name: FigureName,
  x: number,
  y: number,
  look: FigureLook = {},
): void {
  const { cell, left, top, ratio, detail } = frame
  const { tint = '' } = look
  const label = cell >= LEAST_LABELED_CELL * ratio ? (look.label ?? '') : ''
  const image = sprite(`${name} ${detail} ${tint} ${label}`, Math.ceil(cell), (context) => {
    const shapes = (detail === 'sprites' ? undefined : MARKS[name]) ?? FIGURES[name]
    for (const shape of shapes) paintShape(context, shape, tint)
    if (label) paintLabel(context, label, !tint, cell / ratio)
  })
  frame.context.drawImage(image, Math.round(left + x * cell), Math.round(top + y * cell))
}
