import { OPEN } from '../../maze/maze'
import type { EventType } from '../../mechanics/world'
import { ALIVE } from '../outcome'
import type { Observer } from '../state/observer'
import { cellIn } from '../state/removals'
import type { RunState } from '../state/run-state'
import { BLOCK, CONTENTS, MONSTER, PORTAL } from '../state/tiles'
import { HAS_BLOCK, Memory, SEEN, TRIED, WALL } from './memory'
import { Views, type View } from './views'

/** With more taken in one turn, it is quicker to look at everything than at each of those. */
const FEW_REMOVALS = 32
const NOTHING: readonly number[] = []

interface Watcher {
  readonly hero: number
  readonly memory: Memory
  /** What it saw last turn. Null if it must look at everything. */
  view: View | null
}

/** Looks around for the heroes who go by what they see, and keeps their memories. */
export class Lookout implements Observer {
  /** By hero, for those that have one. */
  readonly memories = new Map<number, Memory>()
  private readonly watchers: Watcher[] = []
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
      this.watchers.push({ hero, memory, view: null })
    }
    return this.memories.get(hero)!
  }

  onStart(): void {
    for (const { memory } of this.watchers) memory.restore(NOTHING)
    this.dropViews()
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
    this.dropViews()
    this.look()
  }

  /** Differs after any change to how a cell looks that is not among the removals. */
  private get stirs(): number {
    const { board, blocks, removals, wordChanges } = this.state
    return board.takesShortcuts ? 0 : blocks.pushes + wordChanges - removals.monstersLeft
  }

  private dropViews(): void {
    for (const watcher of this.watchers) watcher.view = null
  }

  private lookForAll(): void {
    const { watchers, views, stirs } = this
    const { cells, fates, removals } = this.state
    const isCalm = stirs === this.stirsSeen && removals.count - this.removalsSeen <= FEW_REMOVALS
    for (let at = 0; at < watchers.length; at++) {
      const watcher = watchers[at]
      if (views.isFull) {
        views.clear()
        this.dropViews()
      }
      if (fates[watcher.hero] === ALIVE) this.lookFrom(watcher, cells[watcher.hero], isCalm)
      else watcher.memory.inSight = NOTHING
    }
    this.stirsSeen = stirs
    this.removalsSeen = removals.count
  }

  /** While it is calm, a hero need only look at what has come into sight, and at what was taken. */
  private lookFrom(watcher: Watcher, from: number, isCalm: boolean): void {
    const { state } = this
    const { memory, view: last } = watcher
    const side = last === null ? -1 : sideOfStep(from - last.from, state.board.maze.width)
    let view = last === null || side < 0 ? last : last.next[side]
    if (view === null || view.from !== from || !view.holdsIn(state)) {
      view = this.views.from(from)
      if (side >= 0) last!.link(side, view)
    }
    watcher.view = view
    const { cells } = view
    memory.inSight = cells
    const news = !isCalm ? cells : side >= 0 ? last!.gains[side]! : view === last ? NOTHING : cells
    for (let at = 0; at < news.length; at++) this.notice(memory, news[at])
    state.effort += news.length + 1
    if (news === cells) return

    const { list, count } = state.removals
    for (let at = this.removalsSeen; at < count; at++) {
      const cell = cellIn(list[at])
      if (hasCell(cells, cell)) this.notice(memory, cell)
    }
  }

  private notice(memory: Memory, cell: number): void {
    const flips = (this.appearanceOf(cell) ^ memory.at(cell)) & ~TRIED
    if (flips !== 0) memory.change(cell, flips)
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

/** −1 if it is no step to a neighbor. */
const sideOfStep = (step: number, width: number): number =>
  step === -width ? 0 : step === width ? 3 : step === -1 ? 1 : step === 1 ? 2 : -1

function hasCell(sorted: readonly number[], cell: number): boolean {
  return cell >= sorted[0] && cell <= sorted[sorted.length - 1] && sorted.includes(cell)
}
