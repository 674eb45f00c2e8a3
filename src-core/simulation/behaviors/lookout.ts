import { OPEN } from '../../maze/maze'
import { MOST_VISIBLE } from '../../maze/sight'
import type { EventType } from '../../mechanics/world'
import { ALIVE } from '../outcome'
import type { Observer } from '../state/observer'
import { cellIn } from '../state/removals'
import type { RunState } from '../state/run-state'
import { BLOCK, CONTENTS, MONSTER, PORTAL } from '../state/tiles'
import { HAS_BLOCK, Memory, SEEN, TRIED, WALL } from './memory'
import { Views } from './views'

/** With more taken in one turn, it is quicker to doubt everything than each of those. */
const FEW_REMOVALS = 64
const doubted = new Int32Array(MOST_VISIBLE)
const NOTHING: readonly number[] = []

/** Looks around for the heroes who go by what they see, and keeps their memories. */
export class Lookout implements Observer {
  /** By hero, for those that have one. */
  readonly memories = new Map<number, Memory>()
  private readonly watchers: { hero: number; memory: Memory }[] = []
  private readonly views: Views
  /** As they were at the last look. */
  private removalsSeen = 0
  private stirsSeen = 0

  constructor(private readonly state: RunState) {
    this.views = new Views(state)
  }

  /** A hero's memory, which is kept from the next run on. */
  keepMemory(hero: number): Memory {
    if (this.memories.size === 0) this.state.observers.push(this)
    if (!this.memories.has(hero)) {
      const memory = new Memory(this.state.tiles.length)
      this.memories.set(hero, memory)
      this.watchers.push({ hero, memory })
    }
    return this.memories.get(hero)!
  }

  onStart(): void {
    for (const { memory } of this.watchers) memory.restore(NOTHING)
  }

  onEvent(type: EventType, hero: number, index: number): void {
    const memory = type === 'portal' && this.memories.get(hero)
    if (!memory) return
    const { portals, maze, topology } = this.state.board
    const entrance = maze.indexOf(portals[index].x, portals[index].y)
    const landing = topology.landing(entrance)
    memory.set(entrance, memory.at(entrance) | TRIED)
    // Anyone can tell that stairs lead back.
    if (topology.landing(landing) === entrance) memory.set(landing, memory.at(landing) | TRIED)
  }

  /** For the end of each turn. */
  look(): void {
    if (this.watchers.length > 0) this.lookForAll()
  }

  snapshot(): Int32Array[] {
    return this.watchers.map(({ memory }) => memory.history)
  }

  restore(snapshot: readonly Int32Array[]): void {
    this.watchers.forEach(({ memory }, at) => memory.restore(snapshot[at]))
    this.look()
  }

  /** Differs after any change to how a cell looks that is not among the removals. */
  private get stirs(): number {
    const { board, blocks, removals, wordChanges } = this.state
    return board.takesShortcuts ? 0 : blocks.pushes + wordChanges - removals.monstersLeft
  }

  private lookForAll(): void {
    const { watchers, stirs } = this
    const { cells, fates, removals } = this.state
    const { list, count } = removals
    const isCalm = stirs === this.stirsSeen && count - this.removalsSeen <= FEW_REMOVALS
    for (let index = 0; index < watchers.length; index++) {
      const { hero, memory } = watchers[index]
      if (fates[hero] !== ALIVE) {
        memory.inSight = NOTHING
        continue
      }
      if (!isCalm) memory.doubtAll()
      else for (let at = this.removalsSeen; at < count; at++) memory.doubt(cellIn(list[at]))
      this.lookFrom(cells[hero], memory)
    }
    this.stirsSeen = stirs
    this.removalsSeen = count
  }

  /** It need only look at the cells in sight that are new, or may have changed. */
  private lookFrom(from: number, memory: Memory): void {
    const { cells, words } = this.views.from(from)
    memory.inSight = cells
    this.state.effort += words.length
    for (let at = 0, count = memory.takeDoubts(words, doubted); at < count; at++) {
      memory.set(doubted[at], this.appearanceOf(doubted[at]) | (memory.at(doubted[at]) & TRIED))
    }
  }

  /** A monster that moves is not worth remembering. */
  private appearanceOf(cell: number): number {
    const { tiles, board, monsters } = this.state
    const tile = tiles[cell]
    // Without a branch for walls, which come in no order that a processor can foresee.
    const ground = SEEN | (WALL * (board.maze.cells[cell] ^ OPEN))
    const bits = ground | (tile & (CONTENTS | PORTAL)) | (tile & BLOCK ? HAS_BLOCK : 0)
    return board.movers.length > 0 && bits & MONSTER && monsters.movesOn(cell)
      ? bits ^ MONSTER
      : bits
  }
}
