import type { BlockBoard } from './block-board'
import { BucketQueue } from './bucket-queue'
import { opposite } from './spot-map'
import type { BlockGoal } from './block-goal'
import { NONE } from './layouts'
import { SearchTree, type PushTrail } from './search-tree'
import type { Vicinity } from './vicinity'
import { WalkBound } from './walk-bound'

/** A* from push to push, each of which costs its move and the walk to it. */
export class FewestMoves {
  /** A win is looked for only if it takes fewer moves. */
  movesToBeat = 2 ** 30 - 1
  /** By cell: moves that count besides, for a win that leaves the hero there. */
  penalties: Int32Array | null = null
  private readonly tree: SearchTree
  private readonly board: BlockBoard
  private readonly walkBound: WalkBound
  private readonly queue: BucketQueue

  /** With a `vicinity`, it looks only at the wins that keep within that. */
  constructor(
    private readonly goal: BlockGoal,
    private readonly vicinity: Vicinity | null = null,
  ) {
    const board = (this.board = goal.board)
    const { blocks, hero } = board.floor
    board.load(blocks)
    const pushes = goal.fewestPushes()
    this.tree = new SearchTree(goal)
    this.walkBound = new WalkBound(board)
    this.queue = new BucketQueue(pushes)
    this.queue.push(this.tree.add(this.tree.layouts.add(pushes), hero, 0, NONE), pushes)
  }

  get bytes(): number {
    return this.tree.bytes
  }

  /** Goes on for some `work`. It gives the shortest win, null if there is none, or else undefined. */
  advance(work: number): PushTrail | null | undefined {
    const { tree, queue } = this
    const { budget } = this.board
    for (const until = budget.spent + work; budget.spent < until;) {
      const state = queue.pop()
      if (state === NONE || queue.rank >= this.movesToBeat) return null
      if (tree.isClosed(state)) continue
      if (tree.layouts.pushesLeft(tree.layout(state)) === 0) return tree.trailTo(state)
      tree.load(state)
      this.vicinity?.enter(state, tree.parent(state))
      if (this.outdoSiblings(state)) this.expand(state)
    }
    return undefined
  }

  /** Closes the states that the hero could walk to as soon. False if it is itself one such. */
  private outdoSiblings(state: number): boolean {
    const { tree, board } = this
    const moves = tree.moves(state)
    const last = tree.layouts.lastState(tree.layout(state))
    for (let other = last; other !== NONE; other = tree.sibling(other)) {
      const steps = board.stepsTo(tree.hero(other))
      if (steps <= 0) continue
      if (tree.moves(other) + steps <= moves) return false
      if (moves + steps <= tree.moves(other)) tree.close(other)
    }
    return true
  }

  private expand(state: number): void {
    const { tree, board, walkBound } = this
    const { blocks, hasBlock } = board
    const { neighbors } = board.floor
    const { isBarred } = this.goal
    walkBound.measure()
    for (let block = 0; block < blocks.length; block++) {
      const from = blocks[block]
      for (let direction = 0; direction < 4; direction++) {
        const behind = neighbors[4 * from + opposite(direction)]
        const steps = board.stepsTo(behind)
        const to = neighbors[4 * from + direction]
        if (steps < 0 || isBarred[to] || hasBlock[to]) continue
        if (this.vicinity?.allows(block, to) === false) continue
        const forPairs = this.goal.movesAfter(block, to)
        if (forPairs < 0) continue
        const layout = tree.layoutAfter(block, to)
        if (layout === NONE) continue
        const moves = tree.moves(state) + steps + 1
        const known = tree.find(layout, from)
        if (known !== NONE && tree.moves(known) <= moves) continue
        if (known !== NONE) tree.close(known)
        const pushesLeft = tree.layouts.pushesLeft(layout)
        const forAll =
          pushesLeft === 0 && this.penalties
            ? this.penalties[board.floor.cells[from]]
            : pushesLeft + walkBound.from(behind)
        const rank = Math.max(this.queue.rank, moves + Math.max(forAll, forPairs))
        if (rank < this.movesToBeat) this.queue.push(tree.add(layout, from, moves, state), rank)
      }
    }
  }
}
