import type { Level } from '../../../level/level'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { Answers, PlayQuestion } from '../answers'
import type { Method, Win } from '../method'
import type { Reason } from '../reason'
import { firstOf } from '../take-turns'
import { beatByBareRoom, winByBareRoom } from './by-bare-room'
import { beatByStandIn, winByStandIn } from './by-stand-in'
import { EngineSearch, type MidPlay } from './engine-search'
import { explainByEngine } from './explain'
import { standingOf, type Standing } from './goals'
import { winByBehaviors } from './seekers'

const CELLS_OF_A_LARGE_LEVEL = 2500

/** The search over the engine, in turns with the shortcuts that can go ahead of it. */
export class EngineMethod implements Method {
  readonly search: EngineSearch

  constructor(level: Level, budget: Budget, midPlay?: MidPlay) {
    this.search = new EngineSearch(level, budget, midPlay)
  }

  findWin(): Work<Win | null | undefined> {
    const { search } = this
    const tasks = [search.findWin(), winByStandIn(search), winByBareRoom(search)]
    if (!search.midPlay) tasks.push(winByBehaviors(search.level, search.budget))
    // Where there is a bare room it mostly decides, and behaviors seldom do on a small level.
    const forBehaviors = Math.min(1, search.level.maze.cells.length / CELLS_OF_A_LARGE_LEVEL)
    return firstOf(search.budget, tasks, [1, 1, 8, forBehaviors])
  }

  *answer(question: PlayQuestion, answers: Answers): Work<boolean> {
    if (question === 'haul' && answers.allGold === 0) {
      // Then any way out is the best haul.
      if (answers.aim !== 'escape') answers.offer('')
      return answers.aim !== 'escape'
    }
    return yield* this.improve(question, standingOf(answers, question))
  }

  /** Gives whether the standing is then the best there is. */
  *improve(question: PlayQuestion, standing: Standing): Work<boolean> {
    const { search } = this
    const tasks = [search.beat(question, standing), beatByStandIn(search, question, standing)]
    if (question === 'shortest')
      tasks.push(search.hurry(standing), beatByBareRoom(search, standing))
    return (yield* firstOf(search.budget, tasks)) ?? false
  }

  explain(): Reason | null {
    return explainByEngine(this.search)
  }
}
