import type { Level } from '../../level/level'
import { DIRECTIONS } from '../../maze/directions'
import { OPEN, type Maze } from '../../maze/maze'

// A tile is one number with all that a step reads or writes of a cell, so that it goes to memory once.

/** A bit for each open neighbor, in the order of `DIRECTIONS`. */
export const SIDES = 0b1111
const DAMAGE_SHIFT = 4
/** The damage of the cell's monster: zero if it has none. */
export const MONSTER = 0b1111 << DAMAGE_SHIFT
export const GOLD = 1 << 8
export const EXIT = 1 << 9
/** Two bits, used on alternate turns, so that a hero who has yet to move is in nobody's way. */
export const OCCUPIED = 0b11 << 10
export const CONTESTED = 1 << 12
/** In a run, the bits from here up count visits. */
export const VISITS_SHIFT = 13
export const ONE_VISIT = 1 << VISITS_SHIFT
/** The count must be moved elsewhere. There is still room for every hero to arrive at once. */
export const MANY_VISITS = 1 << 29
/** A hero who steps onto any of these has more to its turn. */
export const WORTH_A_STOP = GOLD | MONSTER | EXIT | MANY_VISITS

export const occupiedOn = (turn: number): number => 1 << (10 + (turn & 1))

export const damageOf = (tile: number): number => (tile & MONSTER) >> DAMAGE_SHIFT

/** What a step in each of `DIRECTIONS` adds to a cell's index. */
export const sideOffsets = (width: number): Int32Array =>
  Int32Array.from(DIRECTIONS, ({ dx, dy }) => dy * width + dx)

/** The tiles of a valid level as a run finds it. Those of closed cells are zero. */
export function levelTiles({ maze, terrain, monsters, exits }: Level): Uint16Array {
  const tiles = openSides(maze)
  const { gold } = terrain
  for (let cell = 0; cell < tiles.length; cell++) {
    if (gold[cell] > 0 && maze.cells[cell] === OPEN) tiles[cell] |= GOLD
  }
  for (const { x, y } of exits) tiles[maze.indexOf(x, y)] |= EXIT
  for (const { x, y, damage } of monsters) tiles[maze.indexOf(x, y)] |= damage << DAMAGE_SHIFT
  return tiles
}

function openSides({ cells, width, height }: Maze): Uint16Array {
  const tiles = new Uint16Array(cells.length)
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (cells[cell] !== OPEN) continue
      const up = y > 0 ? cells[cell - width] : 0
      const left = x > 0 ? cells[cell - 1] : 0
      const right = x < width - 1 ? cells[cell + 1] : 0
      const down = y < height - 1 ? cells[cell + width] : 0
      tiles[cell] = up | (left << 1) | (right << 2) | (down << 3)
    }
  }
  return tiles
}
