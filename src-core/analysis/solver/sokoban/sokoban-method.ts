import { featuresUpTo, understands } from '../../../level/features'
import type { Level } from '../../../level/level'
import type { Position } from '../../../maze/cell'
import { atOnce, type Work } from '../../../work'
import type { Budget } from '../../budget'
import { goldOf } from '../aim'
import type { Answers, PlayQuestion } from '../answers'
import type { Method, Win } from '../method'
import type { Reason } from '../reason'
import { SOLVER_SEED } from '../replay'
import { solveSokoban, type Sokoban } from './solve-sokoban'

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
  private reason?: Reason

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
    const answer = yield* solveSokoban(this.sokoban, this.budget)
    this.reason = answer?.reason
    return answer && (answer.reason ? null : { script: answer.script, seed: SOLVER_SEED })
  }

  *answer(question: PlayQuestion, answers: Answers): Work<boolean> {
    if (question !== 'shortest') {
      answers.offer('')
      return true
    }
    // Its first turn is a long one, so the other questions go first.
    yield this.budget.spend(20_000)
    const answer = yield* solveSokoban(this.sokoban, this.budget, (win) => answers.offer(win))
    if (answer?.isShortest) return answers.shortest?.turns === answer.script.length
    return answer?.reason !== undefined
  }

  explain(): Reason | null {
    return this.reason ?? atOnce(solveSokoban(this.sokoban, this.budget))?.reason ?? null
  }
}
