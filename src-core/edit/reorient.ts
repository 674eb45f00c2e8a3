import type { Level } from '../level/level'
import { Terrain } from '../level/terrain'
import type { Position } from '../maze/cell'
import { DIRECTIONS } from '../maze/directions'
import { Maze } from '../maze/maze'
import { Region, type Size } from '../maze/region'
import { rectBetween } from '../maze/shapes'
import { inBands, rowsInABand, type Work } from '../work'
import { carryThings, transformed } from './carry'
import type { Fragment } from './fragment'
import type { Grid } from './grid-patch'
import type { CellMove } from './origin'

/** Where each takes a step of (x, y). */
const REORIENTATIONS = {
  flipX: (x, y) => ({ x: -x, y }),
  flipY: (x, y) => ({ x, y: -y }),
  rotateRight: (x, y) => ({ x: -y, y: x }),
  rotateLeft: (x, y) => ({ x: y, y: -x }),
} satisfies Record<string, (x: number, y: number) => Position>

export type Reorientation = keyof typeof REORIENTATIONS

/** The level flipped or rotated. Scripts and patrols turn with it, and walk the same corridors. */
export function* reorientLevel(level: Level, how: Reorientation): Work<Level> {
  const { width, height, place } = layOut(level, how)
  const maze = new Maze(width, height, yield* reorientGrid(level.maze.cells, level, how))
  const terrain = new Terrain(maze, [], yield* reorientGrid(level.terrain.gold, level, how))
  const letters = turnedLetters(how)
  const turn = (moves: string) => moves.replace(/[wasd]/gi, (letter) => letters[letter])
  const turned = yield* carryThings(level, terrain, (thing) => transformed(thing, place, turn))
  turned.floors = level.floors.map((floor) => {
    const last = { x: floor.x + floor.width - 1, y: floor.y + floor.height - 1 }
    return { ...floor, ...rectBetween(place(floor), place(last)) }
  })
  return turned
}

export function* reorientFragment(fragment: Fragment, how: Reorientation): Work<Fragment> {
  const { level, shape, inward } = fragment
  const turned = yield* reorientLevel(level, how)
  const mask = yield* reorientGrid(shape.toGrid(level), level, how)
  const { place } = layOut(level, how)
  return {
    ...fragment,
    level: turned,
    shape: Region.fromGrid(mask, turned.width, 1),
    inward: inward?.map((link) => ({ ...link, at: place(link.at) })),
  }
}

const OPPOSITES: Partial<Record<Reorientation, Reorientation>> = {
  rotateLeft: 'rotateRight',
  rotateRight: 'rotateLeft',
}

/** What becomes of the cells of a level of this size. */
export function turnOf({ width, height }: Size, how: Reorientation): CellMove {
  const turned = layOut({ width, height }, how)
  return { forth: turned.place, back: layOut(turned, OPPOSITES[how] ?? how).place }
}

/** The size that `size` becomes, and where each of its cells goes. */
function layOut(size: Size, how: Reorientation) {
  const turn = REORIENTATIONS[how]
  const corner = turn(size.width - 1, size.height - 1)
  const place = ({ x, y }: Position): Position => {
    const turned = turn(x, y)
    return { x: turned.x + Math.max(0, -corner.x), y: turned.y + Math.max(0, -corner.y) }
  }
  return { width: Math.abs(corner.x) + 1, height: Math.abs(corner.y) + 1, place }
}

function* reorientGrid<G extends Grid>(grid: G, size: Size, how: Reorientation): Work<G> {
  const { width, place } = layOut(size, how)
  const indexOf = ({ x, y }: Position) => y * width + x
  const stride = indexOf(REORIENTATIONS[how](1, 0))
  const result = grid.slice().fill(0) as G
  yield* inBands(size.height, rowsInABand(size.width), (top, bottom) => {
    for (let y = top, from = top * size.width; y < bottom; y++) {
      const rowEnd = from + size.width
      for (let to = indexOf(place({ x: 0, y })); from < rowEnd; from++, to += stride) {
        // Rotated writes miss the cache, and most of the gold is 0.
        if (grid[from] !== 0) result[to] = grid[from]
      }
    }
  })
  return result
}

function turnedLetters(how: Reorientation): Record<string, string> {
  const letters: Record<string, string> = {}
  for (const { letter, dx, dy } of DIRECTIONS) {
    const { x, y } = REORIENTATIONS[how](dx, dy)
    letters[letter] = DIRECTIONS.find((turned) => turned.dx === x && turned.dy === y)!.letter
    letters[letter.toUpperCase()] = letters[letter].toUpperCase()
  }
  return letters
}
