import { InputError } from '../../input-error'
import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import { CLOSED, Maze, OPEN } from '../../maze/maze'
import type { Format } from '../format'
import { reject, sizeProblem } from '../guards'
import type { Source } from '../source'
import { COLORS } from './art'
import { decodePng, type Picture } from './decode-png'
import { CELL_SIZE_KEY, drawPng, WIDTH_KEY } from './draw-png'
import { centersOf, findCells } from './find-cells'
import { beginPicture } from './picture'
import { isPng } from './png-chunks'
import { judgeTones, toneOf } from './tone'

/** With fewer cells than this to a side, a picture may just as well have smaller ones. */
const FEWEST_SURE_CELLS = 5
/** In pixels: the widest level at 64 pixels a cell. */
const LONGEST_SIDE = 2 ** 18

export const pngFormat: Format = {
  id: 'png',
  label: 'PNG image',
  extensions: ['png'],
  reader: {
    recognizes: ({ content }) => isPng(content),
    read(source) {
      if (!isPng(source.content)) throw new InputError('the file is not a PNG image')
      const picture = decodePng(source.content)
      const maze = readOwnPicture(picture) ?? readAnyPicture(source, picture)
      return new Level(new Terrain(maze), { name: source.levelName })
    },
  },
  write: (level, target) => drawPng(level, beginPicture(level, target), target),
}

/** An export says how large its cells are. Null if it does not, or has been resized since. */
function readOwnPicture(picture: Picture): Maze | null {
  const { width, height, tones, notes } = picture
  const size = Number(notes.get(CELL_SIZE_KEY))
  const divides = Number.isInteger(size) && size > 0 && width % size === 0 && height % size === 0
  if (!divides || notes.get(WIDTH_KEY) !== String(width)) return null
  const wall = toneOf(...COLORS.wall, 255)
  return sampleSquares(picture, size, (pixel) => tones[pixel] <= wall)
}

function readAnyPicture(source: Source, picture: Picture): Maze {
  const { width, height, tones } = picture
  if (Math.max(width, height) > LONGEST_SIDE) reject(sizeProblem(width, height))
  const { isWall, isClear } = judgeTones(tones)
  if (!isClear && !source.options.invert) {
    source.warn('the image has more than two colors; dark ones were read as wall', 'invert')
  }
  const walls = tones.map((tone) => isWall[tone])
  const isWallAt = (pixel: number) => walls[pixel] === 1
  const cells = findCells({ width, height, walls })
  const isExact = typeof cells === 'number'
  const maze = isExact
    ? sampleSquares(picture, cells, isWallAt)
    : sample(width, centersOf(cells.columns), centersOf(cells.rows), isWallAt)
  if (!isExact || (cells > 1 && Math.min(maze.width, maze.height) < FEWEST_SURE_CELLS)) {
    const found = `${maze.width} × ${maze.height} cells`
    source.warn(`the lines in the image of ${width} × ${height} pixels were taken for ${found}`)
  }
  return maze
}

/** By the top left pixel of each square. */
function sampleSquares(
  { width, height }: Picture,
  size: number,
  isWall: (pixel: number) => boolean,
): Maze {
  reject(sizeProblem(width / size, height / size))
  const starts = (length: number) => Array.from({ length: length / size }, (_, cell) => cell * size)
  return sample(width, starts(width), starts(height), isWall)
}

function sample(
  width: number,
  columns: number[],
  rows: number[],
  isWall: (pixel: number) => boolean,
): Maze {
  reject(sizeProblem(columns.length, rows.length))
  const maze = new Maze(columns.length, rows.length)
  let index = 0
  for (const y of rows)
    for (const x of columns) maze.cells[index++] = isWall(y * width + x) ? CLOSED : OPEN
  return maze
}
