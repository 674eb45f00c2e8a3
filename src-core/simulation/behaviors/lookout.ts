import { lowestBit } from '../../bits'
import type { EventType } from '../../mechanics/world'
import { ALIVE } from '../outcome'
import type { Observer } from '../state/observer'
import type { Board } from '../state/board'
import { cellIn } from '../state/removals'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { BLOCK, CONTENTS, MONSTER, PORTAL, SIDES } from '../state/tiles'
import { firstCell, Plane, WORD_BITS } from './cells'
import { HAS_BLOCK, Memory, SEEN, TRIED } from './memory'
import { Precedents } from './precedents'
import { NO_VIEW, Views } from './views'

/** With more taken in one turn, it is quicker to doubt everything than each of those. */
const FEW_REMOVALS = 64
const NOTHING: readonly number[] = []

/** The cells that can ever be more than a wall or bare floor. */
const thingCells = ({ maze, tiles, blocks }: Board): Plane =>
  new Plane(maze).addAll(tiles, CONTENTS | PORTAL | (blocks.length > 0 ? SIDES : 0))

/** Looks around for the heroes who go by what they see, and keeps their memories. */
export class Lookout implements Observer {
  /** By hero, for those that have one. */
  readonly memories = new Map<number, Memory>()
  /** With these, a look that has been taken before is put off until `catchUp`. */
  precedents: Precedents | null = null
  /** Counts the times that it took several looks at once, so that a memory missed what came and went. */
  leaps = 0
  private readonly putOff: number[] = []
  private putOffCount = 0
  private united = new Int32Array(0)
  /** The portal taken in this turn. */
  private entrance = NOWHERE
  private readonly watchers: { hero: number; memory: Memory }[] = []
  // Made with the first memory.
  views!: Views
  private things!: Plane
  /** As they were at the last look. */
  private removalsSeen = 0
  private stirsSeen = 0

  constructor(private readonly state: RunState) {}

  /** A hero's memory, which is kept from the next run on. */
  keepMemory(hero: number): Memory {
    if (this.memories.size === 0) {
      this.state.observers.push(this)
      this.views = new Views(this.state)
      this.things = thingCells(this.state.board)
    }
    if (!this.memories.has(hero)) {
      const memory = new Memory(this.state.tiles.length, this.views)
      this.memories.set(hero, memory)
      this.watchers.push({ hero, memory })
    }
    return this.memories.get(hero)!
  }

  /**
   * For an engine that only plays whole runs, and whose memories nobody else reads. All that a hero
   * alone holds and sees, where the only changes are what it takes, follows from its memory.
   */
  keepPrecedents(): void {
    const { heroes, takesShortcuts } = this.state.board
    if (this.watchers.length === 0 || heroes.length > 1 || !takesShortcuts) return
    this.precedents = new Precedents()
    this.united = new Int32Array(2 * ((this.state.tiles.length >> WORD_BITS) + 1))
    this.watchers[0].memory.print = new Int32Array(2)
  }

  onStart(): void {
    if (this.precedents?.isWorthless) this.precedents = this.watchers[0].memory.print = null
    this.precedents?.start()
    this.putOffCount = this.removalsSeen = 0
    for (const { memory } of this.watchers) memory.restore(NOTHING)
  }

  onEvent(type: EventType, hero: number, index: number): void {
    const memory = type === 'portal' && this.memories.get(hero)
    if (!memory) return
    const { portals, maze, topology } = this.state.board
    const entrance = (this.entrance = maze.indexOf(portals[index].x, portals[index].y))
    const landing = topology.landing(entrance)
    memory.set(entrance, memory.at(entrance) | TRIED)
    // Anyone can tell that stairs lead back.
    if (topology.landing(landing) === entrance) memory.set(landing, memory.at(landing) | TRIED)
  }

  /** For the end of each turn. */
  look(): void {
    if (this.precedents !== null) this.lookIfNew(this.precedents)
    else if (this.watchers.length > 0) this.lookForAll()
  }

  /** Takes the looks that were put off. */
  catchUp(): void {
    if (this.putOffCount === 0) return
    const { memory } = this.watchers[0]
    this.doubtChanges()
    if (this.putOffCount > 1) this.leaps++
    const { putOff, putOffCount, united } = this
    this.takeIn(united, 0, this.views.unite(putOff, putOffCount, united), memory)
    this.putOffCount = 0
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

  private lookIfNew(precedents: Precedents): void {
    const { cells, fates, board } = this.state
    const arrival = this.entrance === NOWHERE ? cells[0] + 1 : ~this.entrance
    this.entrance = NOWHERE
    if (fates[0] !== ALIVE) return
    const isKnown = precedents.follow(arrival)
    const hasNews = !isKnown || precedents.hasNews
    if (!hasNews && board.movers.length === 0) return
    const { memory } = this.watchers[0]
    const view = (memory.view = this.views.from(cells[0]))
    if (hasNews) this.putOff[this.putOffCount++] = view
    if (isKnown && !this.views.isFull) return
    this.catchUp()
    if (!isKnown) precedents.learn(arrival, memory.print!)
    if (!this.views.isFull) return
    this.views.clear()
    memory.view = this.views.from(cells[0])
  }

  private lookForAll(): void {
    const { watchers, views } = this
    const { cells, fates } = this.state
    if (views.isFull) views.clear()
    this.doubtChanges()
    // In two passes, so that the processor can fetch all the views at once.
    for (let index = 0; index < watchers.length; index++) {
      const { hero, memory } = watchers[index]
      memory.view = fates[hero] === ALIVE ? views.from(cells[hero]) : NO_VIEW
    }
    for (let index = 0; index < watchers.length; index++) {
      const { memory } = watchers[index]
      this.takeIn(views.list, views.wordsStart(memory.view), views.wordsEnd(memory.view), memory)
    }
  }

  private doubtChanges(): void {
    const { watchers, stirs, removalsSeen } = this
    const { list, count } = this.state.removals
    const isAllInDoubt = stirs !== this.stirsSeen || count - removalsSeen > FEW_REMOVALS
    this.stirsSeen = stirs
    this.removalsSeen = count
    if (!isAllInDoubt && count <= removalsSeen) return
    for (const { memory } of watchers) {
      if (isAllInDoubt) memory.doubtAll()
      else for (let at = removalsSeen; at < count; at++) memory.doubt(cellIn(list[at]))
    }
  }

  /** It need only look at the things in sight that are new, or may have changed. */
  private takeIn(words: Int32Array, start: number, end: number, memory: Memory): void {
    this.state.effort += end - start
    for (; start < end; start += 2 * 32) {
      const last = Math.min(start + 2 * 32, end)
      for (let found = memory.findUnsure(words, start, last); found !== 0; found &= found - 1) {
        const at = start + 2 * lowestBit(found)
        const word = words[at]
        const unsure = memory.see(word, words[at + 1]) & this.things.word(word)
        for (let left = unsure; left !== 0; left &= left - 1) {
          const cell = firstCell(word, left)
          memory.set(cell, this.appearanceOf(cell))
        }
      }
    }
  }

  /** A monster that moves is not worth remembering. */
  private appearanceOf(cell: number): number {
    const { tiles, board, monsters } = this.state
    const tile = tiles[cell]
    const bits = SEEN | (tile & (CONTENTS | PORTAL)) | (tile & BLOCK ? HAS_BLOCK : 0)
    return board.movers.length > 0 && bits & MONSTER && monsters.movesOn(cell)
      ? bits ^ MONSTER
      : bits
  }
}
