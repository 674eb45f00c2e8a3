import type { Level } from '../../../level/level'
import { sideOf } from '../../../maze/move'
import { movesByChance } from '../../../mechanics/monster'
import { Bounds } from '../../../simulation/search/bounds'
import { GOES_ON, WON, LoneRun, type LoneRunOptions } from '../../../simulation/search/lone-run'
import type { Luck } from '../../../simulation/search/search-dice'
import type { Board } from '../../../simulation/state/board'
import type { RunState } from '../../../simulation/state/run-state'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import { aimOf } from '../aim'
import { Answers, type PlayQuestion } from '../answers'
import type { Method, Win } from '../method'
import { PlacesMethod } from '../places/places-method'
import { isBoundByStandIn, standInFor } from '../places/stand-in'
import type { Reason } from '../reason'
import { SOLVER_SEED } from '../replay'
import { firstOf } from '../take-turns'
import {
  bareRoomOf,
  isBoundByBareRoom,
  quickestOpening,
  winBareRoom,
  type BareRoom,
} from './bare-room'
import { BestFirst, type Goal } from './best-first'
import { explainByEngine } from './explain'
import { AnyWin, FewestTurns, MostGold, MostHealth, type Standing } from './goals'
import { Guide } from './guide'
import { itineraryOf } from './itinerary'
import { boardOf, withMoves } from './open-search'
import { winByBehaviors } from './seekers'

/** A run under way, to search on from. */
export interface MidPlay {
  /** As it was drawn. The method's own level is what is left of it. */
  readonly level: Level
  readonly state: RunState
  readonly hero: number
  readonly rolls: Luck['rolls']
}

const SEEDS_TO_TRY = 8
const STAND_IN_MEMORY = 1 / 3
const GOALS = { exit: MostHealth, haul: MostGold, shortest: FewestTurns }

/** The more the better. */
const figureOf = ({ exit, haul, shortest }: Answers, question: PlayQuestion): number =>
  ({ exit: exit?.health, haul: haul?.gold, shortest: shortest ? -shortest.turns : undefined })[
    question
  ] ?? -Infinity

/**
 * The search over the engine's own states, which understands every level. Beside it, the search over
 * places works on a stand-in, whose plays are tried and followed, and whose best may be a bound.
 */
export class EngineMethod implements Method {
  private madeBoard?: Board
  private madeBounds?: Bounds
  private madeBareRoom?: BareRoom | null

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    private readonly midPlay?: MidPlay,
  ) {}

  findWin(): Work<Win | null | undefined> {
    const { level, budget } = this
    const tasks = [this.winBySearch(), this.winByStandIn(), this.winByBareRoom()]
    if (!this.midPlay) tasks.push(winByBehaviors(level, budget))
    return firstOf(budget, tasks)
  }

  *answer(question: PlayQuestion, answers: Answers): Work<boolean> {
    if (question === 'haul' && answers.allGold === 0) {
      // Then any way out is the best haul.
      if (answers.aim !== 'escape') answers.offer('')
      return answers.aim !== 'escape'
    }
    const standing = {
      get best() {
        return figureOf(answers, question)
      },
      bound: Infinity,
      offer: (script: string) => answers.offer(script),
    }
    return yield* this.improve(question, standing)
  }

  /** Gives whether the standing is then the best there is. */
  *improve(question: PlayQuestion, standing: Standing & { bound: number }): Work<boolean> {
    const tasks = [this.beat(question, standing), this.beatByStandIn(question, standing)]
    if (question === 'shortest') tasks.push(this.hurry(standing), this.beatByBareRoom(standing))
    return (yield* firstOf(this.budget, tasks)) ?? false
  }

  explain(): Reason | null {
    return explainByEngine(this.level, this.board, this.bounds, this.budget, this.midPlay)
  }

  /** A win of which every turn is allowed: null if there is none with the solver's seed. */
  winIf(makeAllows: (run: LoneRun) => () => boolean): Work<Win | null | undefined> {
    return this.anyWin({}, [], makeAllows)
  }

  private get board(): Board {
    return (this.madeBoard ??= this.midPlay?.state.board ?? boardOf(this.level, this.budget))
  }

  private get bounds(): Bounds {
    return (this.madeBounds ??= new Bounds(this.board, this.budget))
  }

  private optionsWith(changes: Partial<LoneRunOptions>) {
    const { state: from, hero, rolls = 'worst' } = this.midPlay ?? {}
    return {
      walks: 'any',
      luck: { rolls, steps: 'seeded' },
      seed: SOLVER_SEED,
      from,
      hero,
      ...changes,
    } as const
  }

  /** Gives the goal if every play that could matter to it was tried. */
  private search<Of extends Goal>(
    options: Partial<LoneRunOptions>,
    itinerary: readonly number[],
    makeGoal: (run: LoneRun, guide: Guide) => Of,
  ): Work<Of | undefined> {
    const { board, bounds, budget } = this
    return withMoves(board, this.optionsWith(options), budget, function* (moves, memory) {
      const goal = makeGoal(moves.run, new Guide(board, bounds, budget, itinerary))
      return (yield* new BestFirst(moves, goal).run(memory)) ? goal : undefined
    })
  }

  private *anyWin(
    options: Partial<LoneRunOptions>,
    itinerary: readonly number[] = [],
    makeAllows?: (run: LoneRun) => () => boolean,
  ): Work<Win | null | undefined> {
    const goal = yield* this.search(options, itinerary, (run, guide) =>
      Object.assign(new AnyWin(run, guide), { allows: makeAllows?.(run) }),
    )
    return (
      goal &&
      (goal.script === null
        ? null
        : { script: (options.opening ?? '') + goal.script, seed: options.seed ?? SOLVER_SEED })
    )
  }

  private get isDrawn(): boolean {
    return this.level.monsters.some(movesByChance) || this.midPlay?.rolls === 'seeded'
  }

  private *winBySearch(): Work<Win | null | undefined> {
    const first = yield* this.anyWin({})
    if (first || !this.isDrawn) return first
    // That one seed allows no win proves nothing.
    const rolls = this.midPlay && this.midPlay.rolls !== 'worst' ? 'best' : 'worst'
    if ((yield* this.anyWin({ luck: { rolls, steps: 'every' } })) === null) return null
    for (let seed = SOLVER_SEED + 1; seed <= SEEDS_TO_TRY && !this.midPlay; seed++) {
      const win = yield* this.anyWin({ seed })
      if (win) return win
    }
  }

  /** Null if the stand-in has nothing to go by. */
  private get standIn(): Level | null {
    const { level } = this
    const standIn = standInFor(level)
    return aimOf(standIn) !== null && aimOf(standIn) === aimOf(level) ? standIn : null
  }

  private *winByStandIn(): Work<Win | null | undefined> {
    const { standIn, budget, midPlay } = this
    const win = standIn
      ? yield* new PlacesMethod(standIn, budget, STAND_IN_MEMORY).findWin()
      : undefined
    if (!win)
      return win === null && this.isBoundByStandIn('exit') && midPlay?.rolls !== 'seeded'
        ? null
        : undefined
    const played = yield* this.asPlayed(win)
    if (played) return played
    const itinerary = itineraryOf(standIn!, win.script, budget, false)
    return (itinerary.length > 0 && (yield* this.anyWin({}, itinerary))) || undefined
  }

  private get bareRoom(): BareRoom | null {
    const { board, bounds } = this
    const options = this.optionsWith({})
    if (bounds.demands.length === 0 || !LoneRun.fits(board, options)) return null
    return (this.madeBareRoom ??= bareRoomOf(new LoneRun(board, options), bounds))
  }

  private get isBoundByBareRoom(): boolean {
    return isBoundByBareRoom(this.midPlay?.level ?? this.level)
  }

  private *winByBareRoom(): Work<Win | null | undefined> {
    const { bareRoom } = this
    const answer = bareRoom && (yield* winBareRoom(bareRoom, this.budget))
    if (answer?.isImpossible && this.isBoundByBareRoom) return null
    const win = answer?.script && (yield* this.anyWin({ opening: answer.script }))
    if (win) return yield* this.asPlayed(win)
  }

  private *beatByBareRoom(standing: Standing & { bound: number }): Work<true | undefined> {
    const { bareRoom, board, bounds, budget } = this
    if (!bareRoom) return
    const first = yield* this.winByBareRoom()
    if (first === null) return true
    if (first) standing.offer(first.script)
    const quickest = yield* quickestOpening(bareRoom, bounds, board.offsets, budget)
    if (!quickest) return
    const { opening, turns } = quickest
    if (this.isBoundByBareRoom) standing.bound = Math.min(standing.bound, -turns)
    const rest = {
      get best() {
        return standing.best + opening.length
      },
      bound: standing.bound + opening.length,
      offer: (script: string) => standing.offer(opening + script),
    }
    yield* this.search({ opening }, [], (run, guide) => new FewestTurns(run, guide, rest))
    return standing.best >= standing.bound || undefined
  }

  private isBoundByStandIn(question: PlayQuestion): boolean {
    return isBoundByStandIn(this.midPlay?.level ?? this.level, question === 'haul')
  }

  /** Up to the turn on which the engine has it win, if it does. */
  private *asPlayed(win: Win): Work<Win | undefined> {
    const turns = yield* this.turnsToWinBy(win.script)
    if (turns !== undefined) return { ...win, script: win.script.slice(0, turns) }
  }

  /** Undefined if the script does not win. */
  turnsToWinBy(script: string): Work<number | undefined> {
    const { budget } = this
    return withMoves(
      this.board,
      { ...this.optionsWith({}), walks: 'none' },
      budget,
      function* ({ run }) {
        let [outcome, turns] = [run.begin(), 0]
        for (; outcome === GOES_ON && turns < script.length; yield budget.spend(10)) {
          run.packer.load(run.packer.packed, 0)
          outcome = run.play(sideOf(script[turns++]))
        }
        return outcome === WON ? turns : undefined
      },
    )
  }

  private *beat(
    question: PlayQuestion,
    standing: Standing,
    itinerary: readonly number[] = [],
    haste = 0,
  ): Work<true | undefined> {
    const goal = yield* this.search({ countsGold: question === 'haul' }, itinerary, (run, guide) =>
      Object.assign(new GOALS[question](run, guide, standing), { haste }),
    )
    return (goal && standing.best >= goal.best) || undefined
  }

  /** Quick searches for short wins, each less hasty than the last, which the exact one must then beat. */
  private *hurry(standing: Standing, itinerary: readonly number[] = []): Work<true | undefined> {
    for (const haste of [8, 3, 1.5, 1]) {
      const before = standing.best
      const task = this.beat('shortest', standing, itinerary, haste)
      try {
        for (; haste === 1 || standing.best === before; yield) {
          const step = task.next()
          if (step.done) return step.value
        }
      } finally {
        task.return(undefined)
      }
    }
  }

  private *beatByStandIn(
    question: PlayQuestion,
    standing: Standing & { bound: number },
  ): Work<true | undefined> {
    const { standIn, budget } = this
    if (!standIn) return
    const scriptIn = (answers: Answers) => answers[question]?.script
    let last: string | undefined
    const answers = new Answers(standIn, budget, () => {
      if (scriptIn(answers) !== last) standing.offer((last = scriptIn(answers))!)
    })
    const isProven = yield* new PlacesMethod(standIn, budget, STAND_IN_MEMORY).answer(
      question,
      answers,
    )
    if (isProven && this.isBoundByStandIn(question) && this.midPlay?.rolls !== 'seeded')
      standing.bound = Math.min(standing.bound, figureOf(answers, question))
    if (standing.best >= standing.bound) return true
    const itinerary =
      last === undefined ? [] : itineraryOf(standIn, last, budget, question === 'haul')
    if (itinerary.length === 0) return
    return yield* question === 'shortest'
      ? this.hurry(standing, itinerary)
      : this.beat(question, standing, itinerary)
  }
}
