import { LEAST_CELL } from '#core/art/marks'
import type { Level } from '#core/level/level'
import type { Rect } from '#core/maze/region'
import type { Scene } from './scene'
import { paletteOfLook, type Palette } from './palette'
import { project, visibleCells, type Projection, type View, type Viewport } from './view'

/** How things are drawn, by the room in a cell: a color alone, a plain shape, or in full. */
export type Detail = 'dots' | 'marks' | 'sprites'

/** One drawing of a level. Cell (x, y) starts at `left + x * cell`, `top + y * cell`. */
export interface Frame extends Projection {
  readonly context: CanvasRenderingContext2D
  readonly level: Level
  readonly scene: Scene | null
  readonly palette: Palette
  /** Device pixels to a CSS pixel, for line widths and text. */
  readonly ratio: number
  /** The cells in sight. Draw no others: a frame costs what is visible. */
  readonly visible: Rect
  readonly detail: Detail
  /** Whether it is for a player, who is not shown what is secret. */
  readonly keepsSecrets?: boolean
}

const detailAt = (cell: number): Detail =>
  cell >= LEAST_CELL.sprites ? 'sprites' : cell >= LEAST_CELL.marks ? 'marks' : 'dots'

export function createFrame(
  content: Pick<Frame, 'context' | 'level' | 'scene' | 'palette' | 'keepsSecrets'>,
  view: View,
  viewport: Viewport,
): Frame {
  const projection = project(view, viewport)
  return {
    ...content,
    ...projection,
    palette: paletteOfLook(content.palette, content.level.look),
    ratio: viewport.ratio,
    visible: visibleCells(content.level, view, viewport),
    detail: detailAt(projection.cell / viewport.ratio),
  }
}

/** The pixels of a block of cells, as arguments for `fillRect`. */
export function pixelsOf(
  { cell, left, top }: Projection,
  x: number,
  y: number,
  width = 1,
  height = 1,
): [x: number, y: number, width: number, height: number] {
  const fromX = Math.round(left + x * cell)
  const fromY = Math.round(top + y * cell)
  const toX = Math.round(left + (x + width) * cell)
  const toY = Math.round(top + (y + height) * cell)
  return [fromX, fromY, Math.max(1, toX - fromX), Math.max(1, toY - fromY)]
}

/** A sharp outline just inside a block of cells, grown where that would be too small to see. */
export function outlineCells(
  frame: Frame,
  color: string,
  x: number,
  y: number,
  width = 1,
  height = 1,
): void {
  const { context, ratio } = frame
  const line = Math.round(2 * ratio)
  const [left, top, across, down] = pixelsOf(frame, x, y, width, height)
  const grow = Math.ceil(Math.max(0, 10 * ratio - Math.min(across, down)) / 2)
  const inset = line / 2 - grow
  context.strokeStyle = color
  context.lineWidth = line
  context.strokeRect(left + inset, top + inset, across - 2 * inset, down - 2 * inset)
}
