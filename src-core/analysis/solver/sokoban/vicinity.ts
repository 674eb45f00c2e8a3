import { withRoom } from '../../../with-room'
import type { BlockBoard } from './block-board'
import { Layouts, NONE } from './layouts'
import type { PushTrail } from './search-tree'

/** The plays that never stray from a known win for more than `reach` pushes. */
export class Vicinity {
  private readonly known: Layouts
  /** For each state, its pushes since a known layout. */
  private strayed = new Int32Array(128)
  private mustReturn = false

  constructor(
    private readonly board: BlockBoard,
    trail: PushTrail,
    private readonly reach: number,
  ) {
    this.known = new Layouts(board)
    for (const blocks of trail) {
      board.budget.spend(blocks.length)
      board.load(blocks)
      this.known.add(0)
    }
  }

  /** Takes in the state that is on the board. */
  enter(state: number, parent: number): void {
    this.strayed = withRoom(this.strayed, state + 1)
    this.strayed[state] = this.known.find() === NONE ? this.strayed[parent] + 1 : 0
    this.mustReturn = this.strayed[state] >= this.reach
  }

  /** Whether, from that state, `block` may be pushed `to` a spot. */
  allows(block: number, to: number): boolean {
    if (!this.mustReturn) return true
    const { board } = this
    const from = board.blocks[block]
    board.budget.spend(4)
    board.move(block, to)
    const isKnown = this.known.find() !== NONE
    board.move(block, from)
    return isKnown
  }
}
