import { channels } from '../../sprites/colors'
import { LEAST_CELL, MARK_COLORS } from '../../art/marks'
import { Raster } from '../../art/raster'
import { isPlain, TerrainArt } from '../../art/terrain'
import { AREAS, OVER_AREAS } from '../../art/thing-figure'
import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { OPEN } from '../../maze/maze'
import type { Target } from '../format'
import { checkFileSize } from '../guards'
import { COLORS, OVERLAY_OPACITY, PAPER, SOLUTION_WIDTH } from './art'
import { encodePng, figureImages } from './figure-image'
import { lookColors } from './look-colors'
import { forEachFigure, hasTiles, walksOf, type Placed } from './picture-figures'
import { wallNote } from './wall-note'

/** Notes in the image, by which it is read back cell for cell as long as it keeps its width. */
export const CELL_SIZE_KEY = 'Mazewright cell size'
export const WIDTH_KEY = 'Mazewright image width'

const SMALLEST_FOR_GRID = 12

export function drawPng(level: Level, size: number, { solution = [], overlay }: Target) {
  const { width, height, maze } = level
  checkFileSize((width * size * 3 + 1) * height * size, 'the image')
  const image = new Raster(width * size, height * size, 3)
  const imageOf = figureImages(size)
  const tiles = hasTiles(level, size) ? new TerrainArt(level.look, PAPER) : null
  const { wall, floor } = lookColors(level.look, PAPER)
  const [wallColor, floorColor] = [wall, floor].map(channels)
  const hasGrid = isPlain(level.look) && size >= SMALLEST_FOR_GRID

  image.fillAll(floorColor)
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const [left, top] = [x * size, y * size]
      const isOpen = maze.cells[index] === OPEN
      if (!isOpen && !tiles) image.fill(left, top, size, size, wallColor)
      tiles?.forEachTile(maze, x, y, (tile) => image.stamp(imageOf(tile), left, top))
      if (!isOpen) continue
      if (hasGrid) {
        image.fill(left, top, size, 1, COLORS.gridLine)
        image.fill(left, top, 1, size, COLORS.gridLine)
        if (y === height - 1) image.fill(left, top + size - 1, size, 1, COLORS.gridLine)
        if (x === width - 1) image.fill(left + size - 1, top, 1, size, COLORS.gridLine)
      }
    }
  }
  function put({ x, y, figure, kind, opacity }: Placed): void {
    if (size >= LEAST_CELL.marks) image.stamp(imageOf(figure), x * size, y * size, opacity)
    else image.fill(x * size, y * size, size, size, channels(MARK_COLORS[kind]), opacity)
  }
  forEachFigure(level, size, AREAS, put)
  for (let index = 0; overlay && index < maze.cells.length; index++) {
    const alpha = overlay[4 * index + 3]
    if (!alpha || maze.cells[index] !== OPEN) continue
    const { x, y } = maze.positionOf(index)
    const color = overlay.subarray(4 * index, 4 * index + 3)
    image.fill(x * size, y * size, size, size, color, (OVERLAY_OPACITY * alpha) / 255)
  }
  for (const walk of walksOf(solution)) drawSolution(image, size, walk)
  forEachFigure(level, size, OVER_AREAS, put)
  return encodePng(image, {
    [CELL_SIZE_KEY]: String(size),
    [WIDTH_KEY]: String(image.width),
    ...wallNote(image, maze),
  })
}

function drawSolution(image: Raster, size: number, cells: readonly Position[]): void {
  const thickness = Math.max(1, Math.round(size * SOLUTION_WIDTH))
  const inset = Math.floor((size - thickness) / 2)
  cells.forEach((to, step) => {
    const from = cells[Math.max(0, step - 1)]
    const start = (axis: 'x' | 'y') => Math.min(from[axis], to[axis]) * size + inset
    const length = (axis: 'x' | 'y') => Math.abs(from[axis] - to[axis]) * size + thickness
    image.fill(start('x'), start('y'), length('x'), length('y'), COLORS.solution)
  })
}
