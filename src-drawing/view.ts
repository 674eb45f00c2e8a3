import { clamp } from '#core/clamp'
import type { Position } from '#core/maze/cell'
import type { Rect, Size } from '#core/maze/region'

/** What part of a level the canvas shows: the cell coordinates at its center, and pixels a cell. */
export interface View {
  readonly x: number
  readonly y: number
  readonly zoom: number
}

/** The canvas, in CSS pixels, with the device pixels to each. */
export interface Viewport extends Size {
  readonly ratio: number
}

/** Where the level lies on the canvas, in device pixels. */
export interface Projection {
  readonly cell: number
  readonly left: number
  readonly top: number
}

/** Pixels a cell at 100%. */
export const FULL_ZOOM = 32
const ZOOM = { least: 0.04, most: 160, mostFitted: 88 }
const FIT_MARGIN = 14

/** Whole device pixels keep edges sharp. Tiny cells stay fractional, or zoom would jump. */
const snap = (pixels: number) => (pixels >= 4 ? Math.floor(pixels + 1e-6) : pixels)

export function fitView(level: Size, viewport: Viewport): View {
  const zoom = Math.min(
    (viewport.width - 2 * FIT_MARGIN) / level.width,
    (viewport.height - 2 * FIT_MARGIN) / level.height,
  )
  return { x: level.width / 2, y: level.height / 2, zoom: clamp(zoom, ZOOM.least, ZOOM.mostFitted) }
}

/** Keeps some of the level in sight. */
export const confineView = ({ x, y, zoom }: View, level: Size): View => ({
  x: clamp(x, 0, level.width),
  y: clamp(y, 0, level.height),
  zoom: clamp(zoom, ZOOM.least, ZOOM.most),
})

export function project(view: View, { width, height, ratio }: Viewport): Projection {
  const cell = snap(view.zoom * ratio)
  return {
    cell,
    left: Math.round((width * ratio) / 2 - view.x * cell),
    top: Math.round((height * ratio) / 2 - view.y * cell),
  }
}

/** The cell under a point of the canvas. It may lie outside the level. */
export function cellAt(point: Position, view: View, viewport: Viewport): Position {
  const { cell, left, top } = project(view, viewport)
  return {
    x: Math.floor((point.x * viewport.ratio - left) / cell),
    y: Math.floor((point.y * viewport.ratio - top) / cell),
  }
}

export function panView(view: View, viewport: Viewport, right: number, down: number): View {
  const cell = project(view, viewport).cell / viewport.ratio
  return { ...view, x: view.x + right / cell, y: view.y + down / cell }
}

/** Zooms so that what is under `point` stays there. */
export function zoomView(view: View, viewport: Viewport, factor: number, point: Position): View {
  const right = point.x - viewport.width / 2
  const down = point.y - viewport.height / 2
  const zoom = clamp(view.zoom * factor, ZOOM.least, ZOOM.most)
  return panView({ ...panView(view, viewport, right, down), zoom }, viewport, -right, -down)
}

/** The cells of the level that are at least partly in sight. */
export function visibleCells(level: Size, view: View, viewport: Viewport): Rect {
  const first = cellAt({ x: 0, y: 0 }, view, viewport)
  const last = cellAt({ x: viewport.width, y: viewport.height }, view, viewport)
  const x = clamp(first.x, 0, level.width)
  const y = clamp(first.y, 0, level.height)
  const width = clamp(last.x + 1, 0, level.width) - x
  return { x, y, width, height: clamp(last.y + 1, 0, level.height) - y }
}

/** The least pan that brings a cell wholly into sight; `view` itself if it is there. */
export function revealCell(view: View, viewport: Viewport, cell: Position): View {
  const size = project(view, viewport).cell / viewport.ratio
  const near = (center: number, target: number, pixels: number) => {
    const reach = Math.max(0, (pixels / 2 - FIT_MARGIN / 2) / size - 0.5)
    return clamp(center, target + 0.5 - reach, target + 0.5 + reach)
  }
  const x = near(view.x, cell.x, viewport.width)
  const y = near(view.y, cell.y, viewport.height)
  return x === view.x && y === view.y ? view : { ...view, x, y }
}
