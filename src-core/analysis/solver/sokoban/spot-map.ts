import { directionOf } from '../../../maze/directions'
import type { Budget } from '../../budget'

/** A level of walls, one hero, blocks and heavy plates. A cell is `y * width + x`. */
export interface Sokoban {
  readonly width: number
  readonly height: number
  /** Not 0 where a cell is open. */
  readonly open: Uint8Array
  readonly hero: number
  readonly blocks: readonly number[]
  readonly plates: readonly number[]
}

/** The one spot that stands for every wall. It is its own neighbor. */
export const WALL = 0

/** Directions are numbered so that opposites differ in the lowest bit. */
export const LETTERS = 'wsad'
export const opposite = (direction: number): number => direction ^ 1

const STEPS = [...LETTERS].map((letter) => directionOf(letter)!)

/** The cells that the hero could walk to if there were no blocks, numbered from 1 as spots. */
export class SpotMap {
  /** The cell of each spot. */
  readonly cells: readonly number[]
  /** The spot of each cell, or `WALL`. */
  readonly spots: Int32Array
  /** At `4 * spot + direction`. */
  readonly neighbors: Int32Array
  readonly size: number
  readonly columns: Int32Array
  readonly rows: Int32Array
  readonly hero = 1
  readonly blocks: Int32Array
  readonly plates: Int32Array
  readonly isPlate: Uint8Array
  /** How many blocks need no plate. */
  readonly spare: number

  constructor(level: Sokoban, budget: Budget) {
    const { width, height, blocks, plates } = level
    const spots = (this.spots = new Int32Array(width * height))
    this.cells = numberSpots(level, spots, budget)
    this.size = this.cells.length
    this.neighbors = new Int32Array(4 * this.size)
    this.columns = new Int32Array(this.size)
    this.rows = new Int32Array(this.size)
    for (let spot = 1; spot < this.size; spot++) {
      budget.spend(4)
      const cell = this.cells[spot]
      this.columns[spot] = cell % width
      this.rows[spot] = Math.floor(cell / width)
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = beside(level, cell, direction)
        if (neighbor !== cell) this.neighbors[4 * spot + direction] = spots[neighbor]
      }
    }
    const onFloor = (list: readonly number[]) =>
      Int32Array.from(list, (cell) => spots[cell]).filter((spot) => spot !== WALL)
    this.blocks = onFloor(blocks)
    this.plates = onFloor(plates)
    this.spare = this.blocks.length - this.plates.length
    this.isPlate = new Uint8Array(this.size)
    for (const plate of this.plates) this.isPlate[plate] = 1
  }
}

/** Fills in the spot of each cell, and gives the cell of each spot. */
function numberSpots(level: Sokoban, spots: Int32Array, budget: Budget): number[] {
  const cells = [-1, level.hero]
  spots[level.hero] = 1
  for (let spot = 1; spot < cells.length; spot++) {
    budget.spend(4)
    for (let direction = 0; direction < 4; direction++) {
      const cell = beside(level, cells[spot], direction)
      if (level.open[cell] && spots[cell] === WALL) spots[cell] = cells.push(cell) - 1
    }
  }
  return cells
}

/** At the edge of the grid, it is the cell itself. */
function beside({ width, height }: Sokoban, cell: number, direction: number): number {
  const x = (cell % width) + STEPS[direction].dx
  const y = Math.floor(cell / width) + STEPS[direction].dy
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : cell
}
