import { featuresUpTo, understands } from '../../level/features'
import type { Level, ThingLists } from '../../level/level'
import { leastHealth, type Rules } from '../../level/rules'
import { valuesOf } from '../../level/thing'
import type { AnyThing } from '../../level/things'
import { findLevelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import type { Position } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import { byKind, kindOf, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import { exitDistances } from '../../topology/exit-distances'
import { indexByCell, Topology } from '../../topology/topology'
import { atOnce, type Work } from '../../work'
import { BoardPiece } from './piece'
import { BESIDE_DOOR, BESIDE_PORTAL, FIXTURES, GOLD } from './tiles'
import { Wiring } from './wiring'
import { NO_FIELD, WordLayout, writeField } from './words'

/** What the quick loops and the seekers' tables understand. */
const hasShortcuts = understands(
  ...featuresUpTo(2),
  ...['monsters.movement=stalk', 'monsters.bounty', 'heroes.gold', 'heroes.keys'],
)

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

const WithLists = class {} as new () => Readonly<ThingLists>

/** A level as every run of it starts. It is a copy, and never changes, so runs can share it. */
export class Board extends WithLists {
  readonly maze: Maze
  readonly gold: Uint32Array
  readonly floors: Level['floors']
  readonly rules: Rules
  /** The least health with which a hero lives. */
  readonly leastHealth: number

  readonly topology: Topology
  /** With every piece there, but for the blocks. */
  readonly tiles: Uint16Array
  readonly offsets: Int32Array
  readonly startCells: Int32Array
  readonly pieces: Record<ThingKind, readonly BoardPiece[]>
  readonly fixtures: readonly BoardPiece[]
  /** By cell, where its tile has the bit: the place in its list of what starts there. */
  readonly fixtureOn: Int32Array
  readonly monsterOn: Int32Array
  readonly itemOn: Int32Array
  /** The monsters that move or may be absent, by their places in `monsters`. */
  readonly movers: Int32Array

  readonly wiring: Wiring
  /** The mechanics' state before turn 0. */
  readonly words: Int32Array
  /** The pieces whose marks follow from that state. */
  readonly fleeting: readonly BoardPiece[]
  /** Those that must hold a block for the level to be cleared. */
  readonly goals: readonly BoardPiece[]

  /** The gold on the grid, and the number of cells that hold it. */
  readonly totalGold: number
  readonly piles: number
  /** No heroes hold more, with what they bring and earn. */
  readonly mostGold: number
  /** Whether a run ends when no gold, monster or item is left, and every goal has its block. */
  readonly canBeCleared: boolean
  private exitField?: Int32Array
  private readonly piecesById: Partial<Record<ThingKind, Map<number, BoardPiece>>> = {}

  /** Throws a RangeError for a level that breaks the rules. */
  constructor(
    level: Level,
    topology = atOnce(checkedTopology(level)),
    readonly takesShortcuts = hasShortcuts(level),
  ) {
    super()
    const maze = (this.maze = level.maze.clone())
    const gold = (this.gold = level.terrain.gold.slice())
    Object.assign(
      this,
      byKind((kind) => [...level[kind]]),
    )
    this.floors = [...level.floors]
    this.rules = { ...level.rules }
    this.leastHealth = leastHealth(this.rules)
    this.topology = topology
    this.offsets = topology.offsets
    this.startCells = Int32Array.from(this.heroes, this.cellOf)

    const layout = new WordLayout()
    this.pieces = byKind((kind) => this.makePieces(kind, layout))
    const all = ([] as BoardPiece[]).concat(...THING_KINDS.map((kind) => this.pieces[kind]))
    this.fixtures = all.filter(({ mark }) => mark & FIXTURES)
    this.fixtureOn = indexByCell(
      this.fixtures.map(({ thing }) => thing),
      maze,
    )
    this.monsterOn = indexByCell(this.monsters, maze)
    this.itemOn = indexByCell(this.items, maze)
    const movers = this.pieces.monsters.filter(({ index }) => this.isTracked(index))
    this.movers = Int32Array.from(movers, ({ index }) => index)

    this.wiring = new Wiring(level.signals, this.pieces, layout)
    this.fleeting = all.filter(({ present, usedUp }) => present !== NO_FIELD || usedUp !== NO_FIELD)
    this.goals = this.fixtures.filter(({ play, thing }) => play.wantsBlock?.(thing))
    this.words = new Int32Array(layout.length)
    for (const { piece, isThereWhileOn } of this.wiring.listeners) {
      if (!isThereWhileOn) writeField(this.words, piece.present, 1)
    }

    this.tiles = new Uint16Array(topology.cells)
    this.markPieces(all)
    const [totalGold, piles] = markGold(this.tiles, maze.cells, gold)
    this.totalGold = totalGold
    this.piles = piles
    this.mostGold =
      this.heroes.reduce((sum, { gold }) => sum + gold, totalGold) +
      this.monsters.reduce((sum, { bounty }) => sum + bounty, 0)
    const dues = piles + this.monsters.length + this.items.length + this.goals.length
    this.canBeCleared = this.exits.length === 0 && dues > 0
  }

  /** Steps from each cell to the nearest exit, by walls and portals alone. */
  get exitDistances(): Int32Array {
    return (this.exitField ??= exitDistances(this.topology))
  }

  /** For a cell whose tile has one of `FIXTURES`. */
  fixtureAt(cell: number): BoardPiece {
    return this.fixtures[this.fixtureOn[cell]]
  }

  pieceOf({ kind, id }: AnyThing): BoardPiece | undefined {
    this.piecesById[kind] ??= new Map(this.pieces[kind].map((piece) => [piece.thing.id, piece]))
    return this.piecesById[kind].get(id)
  }

  readonly cellOf = ({ x, y }: Position): number => this.maze.indexOf(x, y)

  private isTracked(monster: number): boolean {
    const { movement, when } = this.monsters[monster]
    return movement !== 'still' || when !== ''
  }

  private makePieces(kind: ThingKind, layout: WordLayout): BoardPiece[] {
    const { play } = kindOf(kind)
    const shared = new Map<string, number>()
    return this[kind].map((thing, index) => {
      const values = valuesOf(thing)
      const piece = new BoardPiece(thing, index, this.cellOf(thing), kind, play)
      if (values.key) piece.setKey(this.topology.keyNumbers.get(values.key as string)!)
      if (play.vanishes) piece.usedUp = layout.add(1)
      if (!play.stateBits) return piece
      const group = play.sharesStateAs?.(values) ?? ''
      piece.state = shared.get(group) ?? layout.add(play.stateBits)
      if (group) shared.set(group, piece.state)
      return piece
    })
  }

  private markPieces(all: readonly BoardPiece[]): void {
    const { tiles, pieces } = this
    for (const { cell, mark } of all) tiles[cell] |= mark
    for (const { cell } of pieces.doors) this.markAround(cell, BESIDE_DOOR)
    for (const { cell } of pieces.portals) this.markAround(cell, BESIDE_PORTAL)
    // Exits can be stacked, and one that is always there keeps its cell an exit.
    const lasting = new Set(pieces.exits.flatMap((exit) => (exit.present ? [] : exit.cell)))
    for (const exit of pieces.exits) if (exit.present && lasting.has(exit.cell)) exit.mark = 0
  }

  private markAround(cell: number, bit: number): void {
    const { tiles, offsets } = this
    for (let side = 0; side < 4; side++) {
      if (tiles[cell] & (1 << side)) tiles[cell + offsets[side]] |= bit
    }
  }
}
