import { OPEN } from '../../maze/maze'
import { visibleCells } from '../../maze/sight'
import type { EventType } from '../../mechanics/world'
import { ALIVE } from '../outcome'
import type { Observer } from '../state/observer'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { BLOCK, CONTENTS, FIXTURES, MONSTER, PORTAL } from '../state/tiles'
import { HAS_BLOCK, Memory, SEEN, TRIED, WALL } from './memory'

/** About 16 MB. */
const MOST_VIEWS_KEPT = 16_000
const MOST_VIEWS_OF_CELL = 8
/** Working out a view takes as long as this many steps. */
const EFFORT_OF_VIEW = 2000

interface View {
  readonly cells: Int32Array
  /** The cells of the doors, gates and the like that it depends on. */
  readonly locked: readonly number[]
  readonly unlocked: readonly number[]
}

const blocksSight = ({ play }: BoardPiece): boolean => play.isWall ?? play.isOpaque ?? false

/** Whether a cell stops a line of sight, as it is now. */
export const isOpaque = ({ board, tiles }: RunState, cell: number): boolean =>
  board.maze.cells[cell] !== OPEN ||
  ((tiles[cell] & FIXTURES) !== 0 && blocksSight(board.fixtureAt(cell)))

/** Looks around for the heroes who go by what they see, and keeps their memories. */
export class Lookout implements Observer {
  /** By hero, for those that have one. */
  readonly memories = new Map<number, Memory>()
  /** By cell: what can be seen from it, for each way that its doors have stood. */
  private readonly views = new Map<number, View[]>()
  private viewsKept = 0

  constructor(private readonly state: RunState) {}

  /** A hero's memory, which is kept from the next run on. */
  keepMemory(hero: number): Memory {
    if (this.memories.size === 0) this.state.observers.push(this)
    if (!this.memories.has(hero)) this.memories.set(hero, new Memory())
    return this.memories.get(hero)!
  }

  onStart(): void {
    for (const memory of this.memories.values()) memory.restore([])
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
    if (this.memories.size === 0) return
    const { cells, fates } = this.state
    for (const [hero, memory] of this.memories) {
      const inSight = fates[hero] === ALIVE ? this.viewFrom(cells[hero]) : new Int32Array(0)
      memory.inSight = inSight
      for (let at = 0; at < inSight.length; at++) {
        const cell = inSight[at]
        memory.set(cell, this.appearanceOf(cell) | (memory.at(cell) & TRIED))
      }
      this.state.effort += inSight.length
    }
  }

  snapshot(): Int32Array[] {
    return Array.from(this.memories.values(), ({ history }) => history)
  }

  restore(snapshot: readonly Int32Array[]): void {
    let at = 0
    for (const memory of this.memories.values()) memory.restore(snapshot[at++])
    this.look()
  }

  /** A monster that moves is not worth remembering. */
  private appearanceOf(cell: number): number {
    const { tiles, board, monsters } = this.state
    if (board.maze.cells[cell] !== OPEN) return SEEN | WALL
    const bits = (tiles[cell] & (CONTENTS | PORTAL)) | (tiles[cell] & BLOCK ? HAS_BLOCK : 0)
    return SEEN | (bits & MONSTER && monsters.movesOn(cell) ? bits ^ MONSTER : bits)
  }

  private viewFrom(from: number): Int32Array {
    const kept = this.views.get(from) ?? []
    for (const { cells, locked, unlocked } of kept) {
      if (locked.every(this.isLocked) && !unlocked.some(this.isLocked)) return cells
    }
    if (++this.viewsKept > MOST_VIEWS_KEPT) {
      this.views.clear()
      this.viewsKept = 0
    }
    const view = this.workOutView(from)
    this.views.set(from, [view, ...kept.slice(0, MOST_VIEWS_OF_CELL - 1)])
    return view.cells
  }

  private workOutView(from: number): View {
    const { maze, tiles } = this.state.board
    const doors = new Set<number>()
    const stopsSight = (x: number, y: number): boolean => {
      const cell = y * maze.width + x
      if (tiles[cell] & FIXTURES && blocksSight(this.state.board.fixtureAt(cell))) doors.add(cell)
      return isOpaque(this.state, cell)
    }
    this.state.effort += EFFORT_OF_VIEW
    return {
      cells: Int32Array.from(visibleCells(maze, maze.positionOf(from), stopsSight)),
      locked: [...doors].filter(this.isLocked),
      unlocked: [...doors].filter((cell) => !this.isLocked(cell)),
    }
  }

  private readonly isLocked = (cell: number): boolean => isOpaque(this.state, cell)
}
