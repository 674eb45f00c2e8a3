import { featuresUpTo, understands } from '../../../level/features'
import type { Level } from '../../../level/level'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { Answers, PlayQuestion } from '../answers'
import type { Method, Win } from '../method'
import type { Reason } from '../reason'
import { SOLVER_SEED } from '../replay'
import { findWin } from './find-win'
import { Puzzle } from './puzzle'
import { SEARCHES } from './questions'
import { explain } from './reasons/explain'

/** Keys, doors, duels, traps and portals, with monsters that stand still. */
export const PLACE_FEATURES = [
  ...featuresUpTo(2).filter((feature) => !feature.startsWith('monsters.movement')),
  'heroes.keys',
]

/** The search over the places where something happens. */
export class PlacesMethod implements Method {
  static readonly understands = understands(...PLACE_FEATURES)
  private readonly puzzle: Puzzle

  /** @param memoryShare Of what its searches may hold, if others run beside them. */
  constructor(level: Level, budget: Budget, memoryShare = 1) {
    this.puzzle = new Puzzle(level, budget, { memoryShare })
  }

  *findWin(): Work<Win | null | undefined> {
    const script = yield* findWin(this.puzzle)
    return typeof script === 'string' ? { script, seed: SOLVER_SEED } : script
  }

  answer(question: PlayQuestion, answers: Answers): Work<boolean> {
    return SEARCHES[question](this.puzzle, answers)
  }

  explain(): Reason | null {
    return explain(this.puzzle)
  }
}
