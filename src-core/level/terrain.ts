import { LIMITS, refuse, wholeNumberProblem } from '../limits'
import type { Maze } from '../maze/maze'
import type { Monster } from './monster'
import { firstAt } from './thing-index'

/** A maze with its gold and monsters. */
export class Terrain {
  /**
   * @param monsters Replace the list to change it; never change it in place.
   * @param gold Laid out like `maze.cells`. Gold under a closed cell is kept but out of play.
   */
  constructor(
    readonly maze: Maze,
    public monsters: readonly Monster[] = [],
    readonly gold: Uint32Array = new Uint32Array(maze.cells.length),
  ) {}

  goldAt(x: number, y: number): number {
    return this.gold[this.maze.indexOf(x, y)]
  }

  setGold(x: number, y: number, amount: number): void {
    refuse(wholeNumberProblem(`the gold at (${x}, ${y})`, amount, LIMITS.gold))
    this.gold[this.maze.indexOf(x, y)] = amount
  }

  monsterAt(x: number, y: number): Monster | undefined {
    return firstAt(this.monsters, x, y)
  }

  clone(): Terrain {
    return new Terrain(this.maze.clone(), this.monsters, this.gold.slice())
  }
}
