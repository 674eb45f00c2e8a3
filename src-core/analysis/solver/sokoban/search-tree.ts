import { withRoom } from '../../../with-room'
import { FrozenBlocks } from './frozen'
import type { BlockGoal } from './block-goal'
import { Layouts, NONE } from './layouts'

/** Where the blocks stand at the start, and after each push. */
export type PushTrail = (Uint16Array | Int32Array)[]

const LAYOUT = 0
const HERO = 1
const MOVES = 2
const PARENT = 3
const SIBLING = 4
const IS_CLOSED = 5
const FIELDS = 6

/** The states that a search has met, numbered from 1: each is a layout and the hero's spot in it. */
export class SearchTree {
  readonly layouts: Layouts
  private readonly frozen: FrozenBlocks | null
  private count = 0
  private records = new Int32Array(FIELDS * 128)

  constructor(private readonly goal: BlockGoal) {
    this.layouts = new Layouts(goal.board)
    // What a pull has moved, a push can move back.
    this.frozen = goal.motion === 'push' ? new FrozenBlocks(goal) : null
  }

  get bytes(): number {
    // A state has an entry in a queue too.
    return this.layouts.bytes + 4 * (FIELDS + 1) * this.count
  }

  /** The layout on the board with `block` moved `to` a spot, or `NONE` if that loses the level. */
  layoutAfter(block: number, to: number): number {
    const { layouts, goal, frozen } = this
    const { board } = goal
    const from = board.blocks[block]
    board.budget.spend(8 + board.blocks.length)
    board.move(block, to)
    let layout = layouts.find()
    if (layout === NONE && (frozen === null || frozen.countAround(to) <= board.floor.spare)) {
      layout = layouts.add(goal.fewestPushes())
    }
    board.move(block, from)
    return layouts.pushesLeft(layout) < 0 ? NONE : layout
  }

  add(layout: number, hero: number, moves: number, parent: number): number {
    const state = ++this.count
    const at = FIELDS * state
    const records = (this.records = withRoom(this.records, at + FIELDS))
    records[at + LAYOUT] = layout
    records[at + HERO] = hero
    records[at + MOVES] = moves
    records[at + PARENT] = parent
    records[at + SIBLING] = this.layouts.lastState(layout)
    this.layouts.setLastState(layout, state)
    return state
  }

  /** The newest state with this layout and hero, or `NONE`. */
  find(layout: number, hero: number): number {
    let state = this.layouts.lastState(layout)
    while (state !== NONE && this.hero(state) !== hero) state = this.sibling(state)
    return state
  }

  /** Puts a state on the board, and finds the hero's ways. */
  load(state: number): void {
    this.layouts.load(this.layout(state))
    this.goal.board.walkFrom(this.hero(state))
  }

  layout(state: number): number {
    return this.records[FIELDS * state + LAYOUT]
  }

  hero(state: number): number {
    return this.records[FIELDS * state + HERO]
  }

  moves(state: number): number {
    return this.records[FIELDS * state + MOVES]
  }

  parent(state: number): number {
    return this.records[FIELDS * state + PARENT]
  }

  /** The next older state with the same layout, or `NONE`. */
  sibling(state: number): number {
    return this.records[FIELDS * state + SIBLING]
  }

  isClosed(state: number): boolean {
    return this.records[FIELDS * state + IS_CLOSED] === 1
  }

  close(state: number): void {
    this.records[FIELDS * state + IS_CLOSED] = 1
  }

  trailTo(end: number): PushTrail {
    const trail: PushTrail = []
    for (let state = end; state !== NONE; state = this.parent(state)) {
      trail.push(this.layouts.blocksOf(this.layout(state)))
    }
    return trail.reverse()
  }
}
