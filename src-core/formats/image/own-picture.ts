import { Maze } from '../../maze/maze'
import { COLORS } from './art'
import type { Picture } from './decode-png'
import { CELL_SIZE_KEY, WIDTH_KEY } from './draw-png'
import { squareLattice } from './lattice'
import { toneOf } from './tone'
import { notedWalls } from './wall-note'

/** An export says how large its cells are. Null if it does not, or has been resized since. */
export function readOwnPicture(png: Uint8Array, picture: Picture): Maze | null {
  const { width, height, tones, notes } = picture
  const size = Number(notes.get(CELL_SIZE_KEY))
  const divides = Number.isInteger(size) && size > 0 && width % size === 0 && height % size === 0
  if (!divides || notes.get(WIDTH_KEY) !== String(width)) return null
  const noted = notedWalls(png, picture, size)
  if (noted !== undefined) return noted
  const wall = toneOf(...COLORS.wall, 255)
  const { columns, rows } = squareLattice(picture, size)
  const maze = new Maze(columns.length, rows.length)
  // Without a note, the top left pixel of each cell tells.
  let index = 0
  for (const row of rows) {
    for (const { start } of columns)
      maze.cells[index++] = Number(tones[row.start * width + start] > wall)
  }
  return maze
}
