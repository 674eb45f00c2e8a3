// Which cells of a picture are the maze, and which of its tones are the walls.
import { Maze } from '../../maze/maze'
import type { Rect } from '../../maze/region'
import { reject, sizeProblem } from '../guards'
import { inverted } from '../invert'
import { postsAndRooms } from '../posts'
import { connectedness, looksInverted } from '../text-maze/polarity'
import { findCells, type Cells } from './find-cells'
import { cut, findFrame, inkBounds, type Frame } from './frame'
import { cellsOn, givenLattice, middleOf, type Mask, type Strip } from './lattice'
import { isVivid } from './tone'

/** With fewer to a side, a shape may just as well be an obstacle, or have smaller cells. */
export const FEWEST_CELLS = 5
/** Of a maze's floor, at least this much hangs together. */
const CONNECTED = 0.9

export interface Tones {
  width: number
  height: number
  tones: Uint8Array
}

/** What the user has settled. */
export interface Given {
  cellPixels?: number
  isCropped: boolean
}

/** The maze that a picture shows, if certain of its tones are the walls. */
export interface Fit extends Cells {
  /** For each tone, 1 if it is a wall. */
  isWall: Uint8Array
  isLight?: boolean
  frame: Frame | null
  /** How many cells lay outside the maze on its widest side. */
  around: number
  maze: Maze
  /** The tone in the middle of a cell. */
  toneAt: (x: number, y: number) => number
}

export const maskOf = ({ width, height, tones }: Tones, isWall: Uint8Array): Mask => ({
  width,
  height,
  walls: tones.map((tone) => isWall[tone]),
})

/** Null if no grid is found, and the pixels are too many to be cells. */
export function fitMaze(picture: Tones, isWall: Uint8Array, given: Given): Fit | null {
  const pixels = maskOf(picture, isWall)
  const found = layCells(pixels, given)
  if (!found) return null
  const cells = cellsOn(pixels, found)
  const frame = findFrame(cells)
  const whole = { x: 0, y: 0, width: cells.width, height: cells.height }
  const { x, y, width, height } = (!given.isCropped && mazeBounds(cells, frame, found)) || whole
  reject(sizeProblem(width, height))
  const open = cut(cells.walls, cells.width, { x, y, width, height }).map((wall) => 1 - wall)
  const [columns, rows] = [found.columns.slice(x, x + width), found.rows.slice(y, y + height)]
  return {
    ...found,
    columns,
    rows,
    isWall,
    frame,
    around: Math.max(x, y, cells.width - x - width, cells.height - y - height),
    maze: new Maze(width, height, open),
    toneAt: (x, y) => picture.tones[middleOf(rows[y]) * picture.width + middleOf(columns[x])],
  }
}

/** Cells are laid on the outer wall, if their size is given or a title would upset their beat. */
function layCells(pixels: Mask, { cellPixels, isCropped }: Given): Cells | null {
  const frame = isCropped ? null : findFrame(pixels)
  const whole = cellPixels ? null : findCells(pixels)
  if (!cellPixels && (!frame?.hasInkOutside || whole?.grid === 'exact')) return whole
  const area = frame ?? { x: 0, y: 0, ...pixels }
  const inner = { ...area, walls: cut(pixels.walls, pixels.width, area) }
  const found: Cells | null = cellPixels
    ? { ...givenLattice(inner, cellPixels), grid: 'given' }
    : findCells(inner)
  if (!found || found.grid === 'none') return whole
  const moved = (strips: Strip[], by: number) =>
    strips.map(({ start, end, thin }) => ({ start: start + by, end: end + by, thin }))
  return {
    columns: moved(found.columns, area.x),
    rows: moved(found.rows, area.y),
    grid: found.grid,
    hasMargin: inner.walls.length < pixels.walls.length,
  }
}

/** Floor around an outer wall is the paper, and would be a way around the maze. */
function mazeBounds(cells: Mask, frame: Frame | null, { grid, hasMargin }: Cells): Rect | null {
  const isLarge = frame && Math.min(frame.width, frame.height) >= FEWEST_CELLS
  if (!isLarge) return hasMargin ? inkBounds(cells) : null
  if (grid === 'rough') return frame
  // What lies outside the wall and keeps exactly to its grid is part of the level.
  const { x, y, width, height, hasInkOutside } = frame
  const isSurrounded = x > 0 && y > 0 && x + width < cells.width && y + height < cells.height
  return isSurrounded && !hasInkOutside ? frame : null
}

/** The walls are dark, unless the light parts make the better maze. */
export function guessMaze(picture: Tones, isDark: Uint8Array, given: Given): Fit | null {
  const dark = fitMaze(picture, isDark, given)
  if (!dark || dark.grid === 'none') return dark
  const isLight = isDark.map((wall) => 1 - wall)
  const light = fitMaze(picture, isLight, given)
  if (light && isBetter(light, dark, isDark[picture.tones[0]] === 1))
    return { ...light, isLight: true }
  // Among black walls a strong color is a drawn route, unless it stands where only walls do.
  const posts = postsAndRooms(dark.maze.width, dark.maze.height, dark.toneAt)?.posts ?? []
  const colored = [...posts].filter((tone) => isVivid(tone) && !isDark[tone])
  if (colored.length === 0) return dark
  const isWall = isDark.map((wall, tone) => Number(wall || colored.includes(tone)))
  return fitMaze(picture, isWall, given) ?? dark
}

/** @param isInner Whether the light parts lie within dark ones. */
function isBetter(light: Fit, dark: Fit, isInner: boolean): boolean {
  const { frame, maze } = light
  const { width, height, cells } = maze
  if (!frame || Math.min(width, height) < FEWEST_CELLS || !looksInverted(inverted(maze)))
    return false
  if (!isInner && dark.frame?.gaps === 0) return false
  // A band all round the picture may be its outer wall if it is one cell wide. Else it is paper.
  const isOnPaper = light.hasMargin || Math.max(light.around, dark.around) > 1
  if (!dark.frame && (isInner || !isOnPaper || !dark.around)) return true
  const joined = connectedness(maze)
  if (joined < CONNECTED) return false
  // A maze's corridors hang together, and do not run all the way round.
  const hasPosts = postsAndRooms(width, height, (x, y) => cells[y * width + x]) !== null
  if (connectedness(dark.maze) < joined) return hasPosts || (isInner && isOnPaper)
  return hasPosts && isInner && (isOnPaper || frame.gaps === 0)
}
