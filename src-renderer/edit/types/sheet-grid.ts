import type { Raster } from '#core/art/raster'
import { LIMITS } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { Rect, Size } from '#core/maze/region'

/** How sprites lie on a sheet, in Tiled's terms, and the one that is picked, counted from 1. */
export interface SheetGrid extends Size {
  margin: number
  spacing: number
  column: number
  row: number
}

const USUAL_SIDES = [16, 32, 24, 8]
const LARGEST_LONE_SPRITE = 64

/** A small square is one sprite, and a strip a row of squares. Anything else has a usual size. */
export function guessGrid(sheet: Size): SheetGrid {
  const grid = { margin: 0, spacing: 0, column: 1, row: 1 }
  const { width, height } = sheet
  const shorter = Math.min(width, height)
  const fits = (side: number, spacing: number) =>
    [width, height].every((length) => (length + spacing) % (side + spacing) === 0)
  if (shorter <= LARGEST_LONE_SPRITE) {
    const isStrip = fits(shorter, 0) && (width === height || width + height > 3 * shorter)
    if (isStrip) return { ...grid, width: shorter, height: shorter }
    if (Math.max(width, height) <= LARGEST_LONE_SPRITE) return { ...grid, width, height }
  }
  for (const spacing of [0, 1]) {
    const side = USUAL_SIDES.find((side) => fits(side, spacing))
    if (side) return { ...grid, width: side, height: side, spacing }
  }
  const most = LIMITS.pictureSide
  return { ...grid, width: Math.min(width, most), height: Math.min(height, most) }
}

const isDrawn = ({ data, width }: Raster, x: number, y: number) => data[4 * (y * width + x) + 3] > 0

/** Whether the drawing stops at the lines of this grid, as that of separate sprites does. */
function hasGutters(sheet: Raster, side: number, spacing: number): boolean {
  const pitch = side + spacing
  let [drawn, crossing] = [0, 0]
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) {
      if (!isDrawn(sheet, x, y)) continue
      drawn++
      if (x > 0 && x % pitch === 0 && isDrawn(sheet, x - 1, y)) crossing++
      if (y > 0 && y % pitch === 0 && isDrawn(sheet, x, y - 1)) crossing++
    }
  }
  // A drawing that ignores the grid crosses it with two of every `pitch` pixels.
  return crossing * pitch < drawn / 2
}

/** One figure on a clear ground, which no usual grid parts. */
function isLoneFigure(sheet: Raster, { width: side, spacing }: SheetGrid): boolean {
  const { width, height } = sheet
  if (Math.max(width, height) > LIMITS.pictureSide) return false
  if (isDrawn(sheet, 0, 0) || isDrawn(sheet, width - 1, 0)) return false
  return ![side, ...USUAL_SIDES, 48, 64].some(
    (side) => side < Math.max(width, height) && hasGutters(sheet, side, spacing),
  )
}

/** The grid that the pixels suggest, with the first sprite picked that is not empty. */
export function guessSprites(sheet: Raster): SheetGrid {
  const { width, height, data } = sheet
  const grid = guessGrid(sheet)
  if (isLoneFigure(sheet, grid)) return { ...grid, width, height, spacing: 0 }
  const { rows, columns } = gridSize(grid, sheet)
  let first = { column: Infinity, row: rows }
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] === 0) continue
    const sprite = spriteAt(grid, { x: at % width, y: Math.floor(at / width) })
    if (sprite.row > first.row) break
    if (sprite.column <= columns && sprite.column < first.column) first = sprite
  }
  return first.column <= columns ? { ...grid, ...first } : grid
}

/** How many sprites fit across and down; at least one, even if that sticks out. */
export function gridSize({ width, height, margin, spacing }: SheetGrid, sheet: Size) {
  const count = (length: number, side: number) =>
    Math.max(1, Math.floor((length - margin + spacing) / (side + spacing)))
  return { columns: count(sheet.width, width), rows: count(sheet.height, height) }
}

export const pickedRect = ({ width, height, margin, spacing, column, row }: SheetGrid): Rect => ({
  x: margin + (column - 1) * (width + spacing),
  y: margin + (row - 1) * (height + spacing),
  width,
  height,
})

/** The column and row of the sprite at a pixel of the sheet. They may lie outside it. */
export const spriteAt = ({ width, height, margin, spacing }: SheetGrid, { x, y }: Position) => ({
  column: Math.floor((x - margin) / (width + spacing)) + 1,
  row: Math.floor((y - margin) / (height + spacing)) + 1,
})
