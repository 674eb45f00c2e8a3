// What PNG and SVG draw besides figures.
import { clamp } from '../../clamp'
import { hex } from '../../sprites/colors'

/** The plain look on paper: dark walls on white. */
export const COLORS = {
  wall: [30, 33, 41],
  floor: [255, 255, 255],
  gridLine: [226, 228, 233],
  solution: [204, 82, 150],
} as const

export const PAPER = { wall: hex(COLORS.wall), floor: hex(COLORS.floor) }

export const SOLUTION_WIDTH = 0.24
/** An overlay never gets so dark that it could be taken for a wall. */
export const OVERLAY_OPACITY = 0.65

/** The longer side of a picture, unless a cell size is given: eight inches at 300 dots each. */
const USUAL_PIXELS = 2400
const LARGEST_USUAL_CELL = 64

export const usualCellSize = (width: number, height: number): number =>
  clamp(Math.floor(USUAL_PIXELS / Math.max(width, height)), 1, LARGEST_USUAL_CELL)
