import FlatQueue from 'flatqueue'
import type { BlockBoard } from './block-board'
import { Corrals } from './corrals'
import { opposite } from './spot-map'
import type { BlockGoal } from './block-goal'
import { NONE } from './layouts'
import { SearchTree } from './search-tree'

const MOST_CORRALS = 7

/**
 * Heads for a goal, whatever the moves. States are grouped by how many targets are bare and how much
 * floor is shut off. The best group has every other turn, and all share the rest, so that no one dead
 * end uses up the time.
 */
export class GreedySearch {
  readonly tree: SearchTree
  private readonly board: BlockBoard
  private readonly corrals: Corrals
  private readonly groups = new Map<number, FlatQueue<number>>()
  private turns = this.groups.keys()
  /** The state that got nearer to the goal in the last step. It is followed at once. */
  private lead = NONE
  private isTurnOfBest = false

  /** It begins with the blocks on `start`, and the hero on any of `heroes`. */
  constructor(
    private readonly goal: BlockGoal,
    start: Int32Array,
    heroes: readonly number[],
  ) {
    this.board = goal.board
    this.tree = new SearchTree(goal)
    this.corrals = new Corrals(goal)
    this.board.load(start)
    const layout = this.tree.layouts.add(goal.fewestPushes())
    for (const hero of heroes)
      this.enqueue(this.tree.add(layout, hero, 0, NONE), goal.bareTargets())
  }

  /** Expands a state, and leaves it on the board. `NONE` once there are no more. */
  step(): number {
    for (let state = this.dequeue(); state !== NONE; state = this.dequeue()) {
      this.tree.load(state)
      if (this.isRepeat(state)) continue
      this.tree.close(state)
      this.expand(state)
      return state
    }
    return NONE
  }

  /** A state of this search that is on the board but for a walk, or `NONE`. */
  findOnBoard(): number {
    const { tree, board } = this
    let state = tree.layouts.lastState(tree.layouts.find())
    while (state !== NONE && board.stepsTo(tree.hero(state)) < 0) state = tree.sibling(state)
    return state
  }

  /** Whether another state that differs only by a walk has been taken up. */
  private isRepeat(state: number): boolean {
    const { tree, board } = this
    const last = tree.layouts.lastState(tree.layout(state))
    for (let other = last; other !== NONE; other = tree.sibling(other)) {
      if (other !== state && tree.isClosed(other) && board.stepsTo(tree.hero(other)) >= 0)
        return true
    }
    return false
  }

  /** Stops at the first move that gets nearer to the goal, and comes back for the rest later. */
  private expand(state: number): void {
    const { board, corrals } = this
    const { blocks } = board
    const { neighbors } = board.floor
    corrals.survey()
    const first = this.blockBeside(this.tree.hero(state))
    for (let turn = 0; turn < blocks.length; turn++) {
      const block = (first + turn) % blocks.length
      if (!corrals.allows(blocks[block])) continue
      for (let direction = 0; direction < 4; direction++) {
        const side = this.goal.motion === 'push' ? opposite(direction) : direction
        if (board.stepsTo(neighbors[4 * blocks[block] + side]) < 0) continue
        this.lead = this.moveAlong(state, block, direction)
        if (this.lead !== NONE) return this.enqueue(state, this.goal.bareTargets())
      }
    }
  }

  /** The block just moved goes first, which saves walking. */
  private blockBeside(hero: number): number {
    const { blocks, floor, hasBlock } = this.board
    for (let side = 4 * hero; side < 4 * hero + 4; side++) {
      if (hasBlock[floor.neighbors[side]]) return blocks.indexOf(floor.neighbors[side])
    }
    return 0
  }

  /** Moves a block, and on in a line while that helps. Gives the last state that did, or `NONE`. */
  private moveAlong(start: number, block: number, direction: number): number {
    const { tree, board, goal } = this
    const { neighbors } = board.floor
    const home = board.blocks[block]
    let last = start
    for (;;) {
      const from = board.blocks[block]
      const to = neighbors[4 * from + direction]
      const hero = goal.motion === 'push' ? from : neighbors[4 * to + direction]
      if (goal.isBarred[to] || !board.isFree(goal.motion === 'push' ? to : hero)) break
      const layout = goal.movesAfter(block, to) < 0 ? NONE : tree.layoutAfter(block, to)
      if (layout === NONE || tree.find(layout, hero) !== NONE) break
      board.move(block, to)
      const state = tree.add(layout, hero, 0, last)
      this.enqueue(state, goal.bareTargets())
      if (this.pushesLeft(state) >= this.pushesLeft(last)) break
      last = state
    }
    board.move(block, home)
    return last === start ? NONE : last
  }

  private pushesLeft(state: number): number {
    return this.tree.layouts.pushesLeft(this.tree.layout(state))
  }

  private enqueue(state: number, bare: number): void {
    const key = bare * (MOST_CORRALS + 1) + Math.min(this.corrals.count, MOST_CORRALS)
    let group = this.groups.get(key)
    if (!group) this.groups.set(key, (group = new FlatQueue()))
    group.push(state, this.pushesLeft(state))
  }

  private dequeue(): number {
    const { lead } = this
    this.lead = NONE
    if (lead !== NONE || this.groups.size === 0) return lead
    const key = this.nextGroup()
    const group = this.groups.get(key)!
    if (group.length === 1) this.groups.delete(key)
    this.board.budget.spend(20 + this.groups.size)
    return group.pop()!
  }

  private nextGroup(): number {
    this.isTurnOfBest = !this.isTurnOfBest
    if (this.isTurnOfBest) return Math.min(...this.groups.keys())
    return this.turns.next().value ?? (this.turns = this.groups.keys()).next().value!
  }
}
