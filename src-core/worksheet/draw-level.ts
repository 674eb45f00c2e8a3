import { box, FIGURE_SIDE, line, paled, placed, transformed, type Shape } from '../sprites/figure'
import { AREAS, OVER_AREAS } from '../art/thing-figure'
import { forEachFigure, type Placed } from '../formats/image/picture-figures'
import { InputError } from '../input-error'
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import type { Rect } from '../maze/region'
import { quote } from '../wording'
import type { Stop } from './answer'
import { solidWalls, thinWalls } from './draw-walls'
import { INK } from './sheet'

const ANSWER_COLOR = '#d6336c'
const FRAME_COLOR = '#9aa0ab'
const CELL = { least: 1.1, most: 36 }
/** Kept free around a level for the arrows at its openings. */
const ARROW_ROOM = 17
const ARROW = line('M-6 0H6M1.5-4.2L6 0L1.5 4.2', INK, 1.7)
const PIXELS_A_POINT = 2

/** The direction that leads in from a cell of the border, in degrees; null for any other cell. */
function inwardAngle({ width, height, maze }: Level, { x, y }: Position): number | null {
  const isGap = (across: number, down: number) =>
    !maze.isOpen(x - across, y - down) && !maze.isOpen(x + across, y + down)
  if ((x === 0 || x === width - 1) && isGap(0, 1)) return x === 0 ? 0 : 180
  if ((y === 0 || y === height - 1) && isGap(1, 0)) return y === 0 ? 90 : 270
  return null
}

/** The pen lifts where a portal is taken. */
const answerPath = (cells: readonly Stop[]): string =>
  cells
    .map(
      ({ x, y, via }, at) => `${via ? `L${via.x}.5 ${via.y}.5M` : at > 0 ? 'L' : 'M'}${x}.5 ${y}.5`,
    )
    .join('')

/** A level, as large as fits at the top of `space`. A hero or an exit in an opening is an arrow. */
export function drawLevel(
  level: Level,
  space: Rect,
  hasThinWalls: boolean,
  answer: readonly Stop[] | null,
): Shape[] {
  const { width, height, maze } = level
  const fitting = Math.min(
    (space.width - 2 * ARROW_ROOM) / width,
    (space.height - 2 * ARROW_ROOM) / height,
  )
  if (fitting < CELL.least) {
    throw new InputError(
      `${quote(level.name)} is ${width} × ${height}, and its cells would be under 0.4 mm on paper; put fewer on a page, or print a part of it`,
    )
  }
  const cell = Math.min(fitting, CELL.most)
  const [left, top] = [space.x + (space.width - cell * width) / 2, space.y + ARROW_ROOM]

  const shapes = hasThinWalls ? thinWalls(maze, Math.min(0.3, 2 / cell)) : solidWalls(maze)
  const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => maze.isOpen(x, y)))
  if (corners.includes(true)) shapes.push(line(box(0, 0, width, height), FRAME_COLOR, 0.6 / cell))

  function put({ kind, figure, x, y, opacity = 1 }: Placed): void {
    const inward = kind === 'heroes' || kind === 'exits' ? inwardAngle(level, { x, y }) : null
    if (inward === null) {
      const all = [...figure.shapes, ...(figure.overlay ?? [])]
      shapes.push(...placed(opacity < 1 ? paled(all, 1 - opacity) : all, x, y, 1 / FIGURE_SIDE))
      return
    }
    const [radians, distance] = [(inward * Math.PI) / 180, (hasThinWalls ? 0 : 0.5) + 9 / cell]
    const [across, down] = [distance * Math.cos(radians), distance * Math.sin(radians)]
    const angle = kind === 'heroes' ? inward : inward + 180
    shapes.push(...placed([ARROW], x + 0.5 - across, y + 0.5 - down, 1 / cell, angle))
  }
  forEachFigure(level, cell * PIXELS_A_POINT, AREAS, put)
  if (answer) shapes.push(line(answerPath(answer), ANSWER_COLOR, Math.min(0.45, 4 / cell)))
  forEachFigure(level, cell * PIXELS_A_POINT, OVER_AREAS, put)
  return transformed(shapes, [cell, 0, 0, cell, left, top])
}
