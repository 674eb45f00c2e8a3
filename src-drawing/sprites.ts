import { rememberWith } from '#core/remember'
import { FIGURE_SIDE, type Figure } from '#core/sprites/figure'
import type { Label } from '#core/sprites/label'
import type { Frame } from './frame'
import { paintLabel } from './labels'
import { paintFigure } from './paint-figure'

const MOST_CACHED_PIXELS = 6_000_000
/** What an image costs besides its pixels, in pixels. */
const IMAGE_OVERHEAD = 4000
const LEAST_LABELED_CELL = 22
const CORNER_SHARE = 0.52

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

let figureCount = 0
const numberOf = rememberWith<Figure, number>(() => figureCount++)

export function imageOf(figure: Figure, side: number, label?: Label, ratio = 1): OffscreenCanvas {
  return sprite(`${numberOf(figure)} ${label?.tone} ${label?.text}`, side, (context) => {
    paintFigure(context, figure)
    if (label) paintLabel(context, label, side / ratio)
  })
}

/**
 * Draws on cell (x, y), which is fractional for a figure between two cells. The label is shown where
 * the cell is big enough to read it.
 */
export function drawFigure(
  frame: Frame,
  figure: Figure,
  x: number,
  y: number,
  label?: Label,
): void {
  const { cell, left, top, ratio } = frame
  const shown = cell >= LEAST_LABELED_CELL * ratio ? label : undefined
  const image = imageOf(figure, Math.ceil(cell), shown, ratio)
  frame.context.drawImage(image, Math.round(left + x * cell), Math.round(top + y * cell))
}

/** Small, at the top left of a cell. */
export function drawInCorner(
  { context, cell, left, top }: Frame,
  figure: Figure,
  x: number,
  y: number,
) {
  context.drawImage(
    imageOf(figure, Math.ceil(cell * CORNER_SHARE)),
    left + x * cell,
    top + y * cell,
  )
}
