import { distanceField } from '../../analysis/distances'
import type { Exit } from '../../level/exit'
import type { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import type { Rules } from '../../level/rules'
import { levelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import type { Maze } from '../../maze/maze'
import { GOLD, levelTiles, sideOffsets } from './tiles'

/** A level as every run of it starts. It is a copy, and never changes, so runs can share it. */
export class Board {
  readonly maze: Maze
  readonly gold: Uint32Array
  readonly heroes: readonly Hero[]
  readonly monsters: readonly Monster[]
  readonly exits: readonly Exit[]
  readonly rules: Rules

  readonly tiles: Uint16Array
  readonly offsets: Int32Array
  readonly startCells: Int32Array
  /** From a cell to its monster's place in `monsters`. */
  private readonly monsterIndexes = new Map<number, number>()
  /** The gold in play, and the number of cells that hold it. */
  readonly totalGold: number
  readonly piles: number
  private exitField?: Int32Array

  /** Throws a RangeError for a level that breaks the rules. */
  constructor(level: Level) {
    refuse(levelProblem(level))
    const maze = (this.maze = level.maze.clone())
    const gold = (this.gold = level.terrain.gold.slice())
    const tiles = (this.tiles = levelTiles(level))
    this.heroes = [...level.heroes]
    this.monsters = [...level.monsters]
    this.exits = [...level.exits]
    this.rules = { ...level.rules }
    this.offsets = sideOffsets(maze.width)
    this.startCells = Int32Array.from(this.heroes, ({ x, y }) => maze.indexOf(x, y))
    this.monsters.forEach(({ x, y }, index) => this.monsterIndexes.set(maze.indexOf(x, y), index))

    let totalGold = 0
    let piles = 0
    for (let cell = 0; cell < tiles.length; cell++) {
      if (!(tiles[cell] & GOLD)) continue
      totalGold += gold[cell]
      piles++
    }
    this.totalGold = totalGold
    this.piles = piles
  }

  /** Whether a run ends when no gold or monster is left. */
  get canBeCleared(): boolean {
    return this.exits.length === 0 && this.piles + this.monsters.length > 0
  }

  /** Steps from each cell to the nearest exit, worked out when first asked for. */
  get exitDistances(): Int32Array {
    return (this.exitField ??= distanceField(this.maze, this.exits).distances)
  }

  monsterOn(cell: number): Monster | undefined {
    return this.monsters[this.monsterIndexes.get(cell) ?? -1]
  }
}
