import { featuresUpTo, understands } from '../../../level/features'
import type { Level } from '../../../level/level'
import type { Position } from '../../../maze/cell'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import { goldOf } from '../aim'
import type { Answers, PlayQuestion } from '../answers'
import type { Method, Win } from '../method'
import { reason, type Reason } from '../reason'
import { SOLVER_SEED } from '../replay'
import {
  solveSokoban,
  type Sokoban,
  type SokobanAnswer,
  type SokobanOptions,
} from './solve-sokoban'

const hasOnlyBlocks = understands(
  ...featuresUpTo(2, ['heroes']),
  'blocks',
  'plates',
  'plates.heavy',
  'plates.sends',
)

/** The search for levels of nothing but walls, blocks and heavy plates. */
export class SokobanMethod implements Method {
  static readonly understands = (level: Level): boolean =>
    hasOnlyBlocks(level) &&
    level.plates.length > 0 &&
    level.plates.every(({ heavy }) => heavy) &&
    goldOf(level) === 0

  private readonly sokoban: Sokoban
  private last?: SokobanAnswer

  constructor(
    { maze, heroes, blocks, plates }: Level,
    private readonly budget: Budget,
  ) {
    const { width, height, cells: open } = maze
    const cellOf = ({ x, y }: Position) => maze.indexOf(x, y)
    this.sokoban = {
      width,
      height,
      open,
      hero: cellOf(heroes[0]),
      blocks: blocks.map(cellOf),
      plates: plates.map(cellOf),
    }
  }

  *findWin(): Work<Win | null | undefined> {
    yield
    const { script, isImpossible } = this.search({ anyWin: true })
    return script !== null ? { script, seed: SOLVER_SEED } : isImpossible ? null : undefined
  }

  *answer(question: PlayQuestion, answers: Answers): Work<boolean> {
    if (question !== 'shortest') {
      answers.offer('')
      return true
    }
    // The search takes all the budget at once, so the other questions go first.
    yield this.budget.spend(20_000)
    const { script, isShortest, isImpossible } = this.search({ onWin: (win) => answers.offer(win) })
    if (isShortest) answers.offer(script)
    return isImpossible || (isShortest && answers.shortest?.turns === script!.length)
  }

  explain(): Reason | null {
    const why = (this.last ?? this.search({ anyWin: true })).reason
    return why && reason('locks', why.message, why.place)
  }

  private search(options: SokobanOptions): SokobanAnswer {
    return (this.last = solveSokoban(this.sokoban, this.budget, options))
  }
}
