import { BlockGoal } from './block-goal'
import { GreedySearch } from './greedy-search'
import { NONE } from './layouts'
import type { PushTrail } from './search-tree'

/** Looks for any win: pushing from the start and pulling from the end, until the two meet. */
export class TwoWaySearch {
  private readonly forward: GreedySearch
  /** With spare blocks, it is not known how the level ends. */
  private readonly backward: GreedySearch | null = null

  constructor(private readonly goal: BlockGoal) {
    const { board } = goal
    const { blocks, plates, hero, spare, neighbors } = board.floor
    this.forward = new GreedySearch(goal, blocks, [hero])
    if (spare > 0) return
    board.load(plates)
    const beside = [...plates].flatMap((plate) => [...neighbors.subarray(4 * plate, 4 * plate + 4)])
    const ends = [...new Set(beside)].filter((spot) => board.isFree(spot))
    this.backward = new GreedySearch(new BlockGoal(board, 'pull'), plates, ends)
  }

  get bytes(): number {
    return this.forward.tree.bytes + (this.backward?.tree.bytes ?? 0)
  }

  /** Goes on for some `work`. It gives a win, null if there is none, or else undefined. */
  advance(work: number): PushTrail | null | undefined {
    const { forward, backward, goal } = this
    const { budget } = goal.board
    for (const until = budget.spent + work; budget.spent < until;) {
      const pushed = forward.step()
      if (pushed === NONE) return null
      if (goal.bareTargets() === 0) return forward.tree.trailTo(pushed)
      if (!backward) continue
      const ahead = backward.findOnBoard()
      if (ahead !== NONE) return this.join(pushed, ahead)
      const pulled = backward.step()
      if (pulled === NONE) return null
      const behind = forward.findOnBoard()
      if (behind !== NONE) return this.join(behind, pulled)
    }
    return undefined
  }

  private join(pushed: number, pulled: number): PushTrail {
    const rest = this.backward!.tree.trailTo(pulled).reverse().slice(1)
    return this.forward.tree.trailTo(pushed).concat(rest)
  }
}
