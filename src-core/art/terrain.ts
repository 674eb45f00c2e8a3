import type { Look, Picture } from '../level/look'
import type { Maze } from '../maze/maze'
import { box, flat, type Figure } from '../sprites/figure'
import { edgesOf, LEFT, UP, UP_LEFT } from '../sprites/outline'
import { figureOf, isUserPicture } from './figure-of'
import { remember } from '../remember'
import type { Theme } from '../sprites/themes'
import { spriteNamed } from './sprites'
import { CASTLE } from './terrain/castle'
import { CAVE } from './terrain/cave'
import { FOREST } from './terrain/forest'
import { VARIANTS, type ThemeArt } from './terrain/theme'

export type TerrainColors = ThemeArt['colors']

const THEME_ART = { castle: CASTLE, cave: CAVE, forest: FOREST } satisfies Record<
  Exclude<Theme, 'plain'>,
  ThemeArt
>

const plainArt = (colors: TerrainColors): ThemeArt => ({
  colors,
  floor: () => [flat(box(0, 0, 32, 32), colors.floor)],
  wall: () => [flat(box(0, 0, 32, 32), colors.wall)],
})

const SHADE = '#1b1f2a2b'
/** By the walls above and to the left of a cell. */
const SHADES = new Map([
  [UP, box(0, 0, 32, 4.5)],
  [LEFT, box(0, 0, 2.5, 32)],
  [UP | LEFT, 'M0 0h32v4.5H2.5V32H0z'],
  [UP_LEFT, 'M0 0h2.5v2L0 4.5z'],
])

/** How often each variant comes up. */
const LOTS = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5]

export function variantAt(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b)
  return LOTS[(Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12) % LOTS.length]
}

const isDrawn = (picture: Picture) => isUserPicture(picture) || spriteNamed(picture) !== undefined

export const isPlain = ({ theme, wall, floor }: Look): boolean =>
  theme === 'plain' && !isDrawn(wall) && !isDrawn(floor)

/** The tiles of a look. A cell's depend only on its place and its eight neighbors. */
export class TerrainArt {
  readonly colors: TerrainColors
  readonly #art: ThemeArt
  readonly #look: Look
  readonly #walls: (key: number) => Figure
  readonly #floors: (key: number) => Figure

  /** @param plain The colors of the plain theme, which differ between screen and paper. */
  constructor(look: Look, plain: TerrainColors) {
    this.#look = look
    this.#art = look.theme === 'plain' ? plainArt(plain) : THEME_ART[look.theme]
    this.colors = this.#art.colors
    const split = (key: number) => [Math.floor(key / VARIANTS), key % VARIANTS] as const
    this.#walls = remember((key) => this.#drawWall(...split(key)))
    this.#floors = remember((key) => this.#drawFloor(...split(key)))
  }

  /** Also what lies under a wall, whose corners may show it. */
  floorAt(maze: Maze, x: number, y: number): Figure {
    if (!this.#varies(this.#look.floor)) return this.#floors(0)
    const wall = (bit: number, dx: number, dy: number) =>
      maze.contains(x + dx, y + dy) && !maze.isOpen(x + dx, y + dy) ? bit : 0
    const isShaded = this.#look.theme === 'castle' && maze.isOpen(x, y)
    const walls = isShaded ? wall(UP, 0, -1) | wall(LEFT, -1, 0) || wall(UP_LEFT, -1, -1) : 0
    return this.#floors(walls * VARIANTS + variantAt(x, y))
  }

  wallAt(maze: Maze, x: number, y: number): Figure {
    if (!this.#varies(this.#look.wall)) return this.#walls(0)
    const edges = edgesOf((dx, dy) => maze.isOpen(x + dx, y + dy))
    return this.#walls(edges * VARIANTS + variantAt(x, y))
  }

  /** Each tile of a cell, lowest first. */
  forEachTile(maze: Maze, x: number, y: number, visit: (tile: Figure) => void): void {
    visit(this.floorAt(maze, x, y))
    if (!maze.isOpen(x, y)) visit(this.wallAt(maze, x, y))
  }

  #varies(picture: Picture): boolean {
    return this.#look.theme !== 'plain' && !isDrawn(picture)
  }

  #drawWall(open: number, variant: number): Figure {
    const { wall } = this.#look
    const shapes = this.#art.wall(open, variant)
    if (isUserPicture(wall)) return { shapes, png: wall, fillsCell: true }
    return isDrawn(wall) ? figureOf(wall) : { shapes }
  }

  #drawFloor(walls: number, variant: number): Figure {
    const { floor } = this.#look
    const shapes = this.#art.floor(variant)
    if (isUserPicture(floor)) return { shapes, png: floor, fillsCell: true }
    if (isDrawn(floor)) return { shapes: [...shapes, ...figureOf(floor).shapes] }
    return { shapes: walls ? [...shapes, flat(SHADES.get(walls)!, SHADE)] : shapes }
  }
}
