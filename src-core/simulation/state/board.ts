import { worstDamage } from '../../mechanics/fight'
import type { Level, ThingLists } from '../../level/level'
import { leastHealth, type Rules } from '../../level/rules'
import { findLevelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import type { Position } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import { exitDistances } from '../../topology/exit-distances'
import { indexByCell, Topology } from '../../topology/topology'
import { atOnce, type Work } from '../../work'
import { BESIDE_DOOR, BESIDE_PORTAL, GOLD, ITEM, KEY, MONSTER, TRAP } from './tiles'

function* checkedTopology(level: Level): Work<Topology> {
  refuse(yield* findLevelProblem(level))
  yield
  return new Topology(level)
}

/** `new Board(level)`, with pauses. */
export function* layBoard(level: Level): Work<Board> {
  const topology = yield* checkedTopology(level)
  yield
  return new Board(level, topology)
}

function markGold(
  tiles: Uint16Array,
  open: Uint8Array,
  gold: Uint32Array,
): [total: number, piles: number] {
  let total = 0
  let piles = 0
  for (let cell = 0; cell < tiles.length; cell++) {
    // Without branches, as gold lies in no order that a processor could foresee.
    const amount = gold[cell] * open[cell]
    const isPile = (amount | (0 - amount)) >>> 31
    tiles[cell] |= GOLD * isPile
    total += amount
    piles += isPile
  }
  return [total, piles]
}

/** A level as every run of it starts. It is a copy, and never changes, so runs can share it. */
export class Board implements ThingLists {
  readonly maze: Maze
  readonly gold: Uint32Array
  readonly heroes: ThingLists['heroes']
  readonly monsters: ThingLists['monsters']
  readonly exits: ThingLists['exits']
  readonly items: ThingLists['items']
  readonly doors: ThingLists['doors']
  readonly traps: ThingLists['traps']
  readonly portals: ThingLists['portals']
  readonly floors: Level['floors']
  readonly rules: Rules

  readonly topology: Topology
  readonly tiles: Uint16Array
  readonly offsets: Int32Array
  readonly startCells: Int32Array
  readonly monsterCells: Int32Array
  /** By monster: the damage of one that strikes once and always as hard, or else −1. */
  readonly plainBlows: Int32Array
  /** The monsters that move, by their places in `monsters`. */
  readonly movers: Int32Array
  /** By cell, where its tile has the bit: the place in the level's list of what starts there. */
  readonly monsterOn: Int32Array
  readonly itemOn: Int32Array
  readonly trapOn: Int32Array
  /** The least health with which a hero lives. */
  readonly leastHealth: number
  /** The gold in play, and the number of cells that hold it. */
  readonly totalGold: number
  readonly piles: number
  private exitField?: Int32Array

  /** Throws a RangeError for a level that breaks the rules. */
  constructor(level: Level, topology = atOnce(checkedTopology(level))) {
    const maze = (this.maze = level.maze.clone())
    const gold = (this.gold = level.terrain.gold.slice())
    this.heroes = [...level.heroes]
    this.monsters = [...level.monsters]
    this.exits = [...level.exits]
    this.items = [...level.items]
    this.doors = [...level.doors]
    this.traps = [...level.traps]
    this.portals = [...level.portals]
    this.floors = [...level.floors]
    this.rules = { ...level.rules }
    this.leastHealth = leastHealth(this.rules)

    this.topology = topology
    this.offsets = this.topology.offsets
    this.startCells = Int32Array.from(this.heroes, this.cellOf)
    this.monsterCells = new Int32Array(this.monsters.length)
    this.plainBlows = new Int32Array(this.monsters.length)
    this.movers = this.listMonsters()
    this.monsterOn = indexByCell(this.monsters, maze)
    this.itemOn = indexByCell(this.items, maze)
    this.trapOn = indexByCell(this.traps, maze)

    this.tiles = new Uint16Array(this.topology.cells)
    this.markThings()
    const [totalGold, piles] = markGold(this.tiles, maze.cells, gold)
    this.totalGold = totalGold
    this.piles = piles
  }

  /** Whether a run ends when no gold, monster or item is left. */
  get canBeCleared(): boolean {
    return this.exits.length === 0 && this.piles + this.monsters.length + this.items.length > 0
  }

  /** Steps from each cell to the nearest exit, worked out when first asked for. */
  get exitDistances(): Int32Array {
    return (this.exitField ??= exitDistances(this.topology))
  }

  moves(monster: number): boolean {
    return this.monsters[monster].movement !== 'still'
  }

  readonly cellOf = ({ x, y }: Position): number => this.maze.indexOf(x, y)

  /** Gives the movers. One plain loop is several times as quick as `Int32Array.from` for each list. */
  private listMonsters(): Int32Array {
    const movers: number[] = []
    this.monsters.forEach((foe, index) => {
      const isPlain = foe.health === null && worstDamage(foe) === foe.damage
      this.monsterCells[index] = this.cellOf(foe)
      this.plainBlows[index] = isPlain ? foe.damage : -1
      if (this.moves(index)) movers.push(index)
    })
    return new Int32Array(movers)
  }

  private markThings(): void {
    const { tiles, cellOf } = this
    for (const cell of this.monsterCells) tiles[cell] |= MONSTER
    for (const item of this.items) tiles[cellOf(item)] |= item.key === '' ? ITEM : ITEM | KEY
    for (const trap of this.traps) tiles[cellOf(trap)] |= TRAP
    for (const door of this.doors) this.markAround(cellOf(door), BESIDE_DOOR)
    for (const portal of this.portals) this.markAround(cellOf(portal), BESIDE_PORTAL)
  }

  private markAround(cell: number, bit: number): void {
    const { tiles, offsets } = this
    for (let side = 0; side < 4; side++) {
      if (tiles[cell] & (1 << side)) tiles[cell + offsets[side]] |= bit
    }
  }
}
