import type { Board } from './board'
import { grown } from './grown'
import { Layouts, NONE } from './layouts'
import type { Trail } from './search-tree'

/** The plays that never stray from a known win for more than `reach` pushes. */
export class Vicinity {
  private readonly known: Layouts
  /** For each state, its pushes since a known layout. */
  private strayed = new Int32Array(128)

  constructor(
    board: Board,
    trail: Trail,
    private readonly reach: number,
  ) {
    this.known = new Layouts(board)
    for (const blocks of trail) {
      board.budget.spend(blocks.length)
      board.load(blocks)
      this.known.add(0)
    }
  }

  /** For the state that is on the board. */
  admits(state: number, parent: number): boolean {
    while (state >= this.strayed.length) this.strayed = grown(this.strayed)
    this.strayed[state] = this.known.find() === NONE ? this.strayed[parent] + 1 : 0
    return this.strayed[state] <= this.reach
  }
}
