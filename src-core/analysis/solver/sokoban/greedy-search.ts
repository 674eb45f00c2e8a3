import FlatQueue from 'flatqueue'
import type { Board } from './board'
import { Corrals } from './corrals'
import { opposite } from './floor'
import type { Goal } from './goal'
import { NONE } from './layouts'
import { SearchTree } from './search-tree'

const MOST_CORRALS = 7

/**
 * Heads for a goal, whatever the moves. States are grouped by how many targets are bare and how much
 * floor is shut off, and the groups take turns, so that no one dead end uses up the time.
 */
export class GreedySearch {
  readonly tree: SearchTree
  private readonly board: Board
  private readonly corrals: Corrals
  private readonly groups = new Map<number, FlatQueue<number>>()
  private turns = this.groups.entries()

  /** It begins with the blocks on `start`, and the hero on any of `heroes`. */
  constructor(
    private readonly goal: Goal,
    start: Int32Array,
    heroes: readonly number[],
  ) {
    this.board = goal.board
    this.tree = new SearchTree(goal)
    this.corrals = new Corrals(goal)
    this.board.load(start)
    const layout = this.tree.layouts.add(goal.fewestPushes())
    for (const hero of heroes) this.enqueue(layout, hero, NONE, goal.bareTargets())
  }

  /** Expands a new state, and leaves it on the board. `NONE` once there are no more. */
  step(): number {
    const { tree, board } = this
    for (let state = this.dequeue(); state !== NONE; state = this.dequeue()) {
      tree.load(state)
      let other = tree.layouts.lastState(tree.layout(state))
      while (other !== NONE && !(tree.isClosed(other) && board.stepsTo(tree.hero(other)) >= 0)) {
        other = tree.sibling(other)
      }
      if (other !== NONE) continue
      tree.close(state)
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

  private expand(state: number): void {
    const { tree, board, corrals } = this
    const { neighbors } = board.floor
    const { isBarred, isTarget, motion } = this.goal
    const bare = this.goal.bareTargets()
    corrals.survey()
    for (let block = 0; block < board.blocks.length; block++) {
      const from = board.blocks[block]
      if (!corrals.allows(from)) continue
      for (let direction = 0; direction < 4; direction++) {
        const to = neighbors[4 * from + direction]
        const heroFrom = motion === 'push' ? neighbors[4 * from + opposite(direction)] : to
        const heroTo = motion === 'push' ? from : neighbors[4 * to + direction]
        if (board.stepsTo(heroFrom) < 0 || isBarred[to]) continue
        if (!board.isFree(motion === 'push' ? to : heroTo)) continue
        if (this.goal.movesAfter(block, to) < 0) continue
        const layout = tree.layoutAfter(block, to)
        if (layout === NONE || tree.find(layout, heroTo) !== NONE) continue
        this.enqueue(layout, heroTo, state, bare + isTarget[from] - isTarget[to])
      }
    }
  }

  private enqueue(layout: number, hero: number, parent: number, bare: number): void {
    const key = bare * (MOST_CORRALS + 1) + Math.min(this.corrals.count, MOST_CORRALS)
    let group = this.groups.get(key)
    if (!group) this.groups.set(key, (group = new FlatQueue()))
    group.push(this.tree.add(layout, hero, 0, parent), this.tree.layouts.pushesLeft(layout))
  }

  private dequeue(): number {
    if (this.groups.size === 0) return NONE
    let turn = this.turns.next()
    if (turn.done) turn = (this.turns = this.groups.entries()).next()
    const [key, group] = turn.value!
    if (group.length === 1) this.groups.delete(key)
    this.board.budget.spend(20)
    return group.pop()!
  }
}
