import { LoneRun, type LoneRunOptions } from '../../../simulation/search/lone-run'
import { Moves, type Walks } from '../../../simulation/search/moves'
import { Board } from '../../../simulation/state/board'
import type { Level } from '../../../level/level'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import { MemoryShare } from './memory'

export function boardOf(level: Level, budget: Budget): Board {
  budget.spend(500 + level.maze.cells.length)
  return new Board(level)
}

/** Gives `search` a run of its own and a share of the memory. Undefined if the level is too large. */
export function* withMoves<Result>(
  board: Board,
  options: LoneRunOptions & { readonly walks: Walks },
  budget: Budget,
  search: (moves: Moves, memory: MemoryShare) => Work<Result | undefined>,
): Work<Result | undefined> {
  const memory = new MemoryShare(budget, board)
  try {
    if (memory.isSpent() || !LoneRun.fits(board, options)) return undefined
    budget.spend(500 + board.tiles.length)
    return yield* search(new Moves(new LoneRun(board, options), options.walks, budget), memory)
  } finally {
    memory.release()
  }
}
