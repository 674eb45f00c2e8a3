import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import { OPEN } from '../maze/maze'
import { openNeighbors } from './neighbors'
import { findRegions, NO_REGION } from './regions'

/** Gold that lies together out of reach. The position is that of its first pile. */
export interface StrandedGold extends Position {
  gold: number
  piles: number
}

/** Where heroes could walk if no monster hurt. A walk ends at an exit, so none leads past one. */
export class Reach {
  /** The floor's regions, with exits as barriers. */
  private readonly labels: Int32Array
  private readonly entered: Uint8Array
  private readonly hasExit: Uint8Array
  private readonly reachedExits = new Set<number>()

  constructor(private readonly level: Level) {
    const { maze, heroes, exits } = level
    const { labels, sizes } = findRegions(maze, exits)
    this.labels = labels
    this.entered = new Uint8Array(sizes.length)
    this.hasExit = new Uint8Array(sizes.length)
    for (const { x, y } of heroes) {
      const cell = maze.indexOf(x, y)
      if (labels[cell] === NO_REGION) this.reachedExits.add(cell)
      else this.entered[labels[cell]] = 1
    }
    for (const exit of exits) {
      for (const cell of openNeighbors(maze, exit)) {
        if (labels[cell] === NO_REGION) continue
        this.hasExit[labels[cell]] = 1
        if (this.entered[labels[cell]]) this.reachedExits.add(maze.indexOf(exit.x, exit.y))
      }
    }
  }

  /** Whether any hero can get to an open cell. */
  includes({ x, y }: Position): boolean {
    return this.includesCell(this.level.maze.indexOf(x, y))
  }

  /** Whether an open cell is an exit or has a way to one. */
  leadsOut({ x, y }: Position): boolean {
    const region = this.labels[this.level.maze.indexOf(x, y)]
    return region === NO_REGION || this.hasExit[region] === 1
  }

  /** The first `most` places with gold out of reach, and then all the rest as one. */
  strandedGold(most: number): StrandedGold[] {
    const { maze, terrain } = this.level
    const { gold } = terrain
    const places = new Map<number, StrandedGold>()
    const rest = Infinity
    for (let cell = 0; cell < gold.length; cell++) {
      if (gold[cell] === 0 || maze.cells[cell] !== OPEN || this.includesCell(cell)) continue
      // An exit is in no region, and is a place by itself.
      let key = this.labels[cell] === NO_REGION ? ~cell : this.labels[cell]
      if (!places.has(key) && places.size >= most) key = rest
      if (!places.has(key)) places.set(key, { ...maze.positionOf(cell), gold: 0, piles: 0 })
      const place = places.get(key)!
      place.gold += gold[cell]
      place.piles++
    }
    return [...places.values()]
  }

  private includesCell(cell: number): boolean {
    const region = this.labels[cell]
    return region === NO_REGION ? this.reachedExits.has(cell) : this.entered[region] === 1
  }
}
