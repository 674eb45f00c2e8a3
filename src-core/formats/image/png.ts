import { InputError } from '../../input-error'
import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import { DIRECTIONS } from '../../maze/directions'
import { CLOSED, Maze, OPEN } from '../../maze/maze'
import type { Format } from '../format'
import { reject, sizeProblem } from '../guards'
import type { Source } from '../source'
import { COLORS } from './art'
import { decodePng, type Picture } from './decode-png'
import { CELL_SIZE_KEY, drawPng, WIDTH_KEY } from './draw-png'
import { findCells } from './find-cells'
import { centersOf } from './fit-lines'
import { withoutMargin } from './margin'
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
  const { isWall, hasTwoTones, hasManyShades } = judgeTones(tones)
  const walls = tones.map((tone) => isWall[tone])
  const isWallAt = (pixel: number) => walls[pixel] === 1
  const cells = findCells({ width, height, walls })
  const isExact = cells === null || typeof cells === 'number'
  if (isExact && hasManyShades) {
    throw new InputError('the image is not a maze: it has many shades, and no grid of dark walls')
  }
  if (!hasTwoTones && !source.options.invert) {
    source.warn('the image has more than two colors; dark ones were read as wall', 'invert')
  }
  const whole = isExact
    ? sampleSquares(picture, cells ?? 1, isWallAt)
    : sample(width, centersOf(cells.columns), centersOf(cells.rows), isWallAt)
  if (!isExact && cells.isThinWalled) closePosts(whole)
  const maze = withoutMargin(whole)
  const image = `the image of ${width} × ${height} pixels`
  const isFew = cells !== 1 && Math.min(maze.width, maze.height) < FEWEST_SURE_CELLS
  if (cells === null) {
    source.warn(`no grid was found in ${image}, so each pixel was taken for a cell`)
  } else if (!isExact || isFew || maze !== whole) {
    source.warn(`the lines in ${image} were taken for ${maze.width} × ${maze.height} cells`)
  }
  return maze
}

/** The tip of a fine line fades, but a wall always reaches the posts at its ends. */
function closePosts(maze: Maze): void {
  for (let y = 0; y < maze.height; y += 2) {
    for (let x = 0; x < maze.width; x += 2) {
      const hasWall = DIRECTIONS.some(
        ({ dx, dy }) => maze.contains(x + dx, y + dy) && !maze.isOpen(x + dx, y + dy),
      )
      if (hasWall) maze.cells[maze.indexOf(x, y)] = CLOSED
    }
  }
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
