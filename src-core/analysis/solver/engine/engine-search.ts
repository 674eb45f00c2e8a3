import type { Level } from '../../../level/level'
import { movesByChance } from '../../../mechanics/monster'
import { Bounds } from '../../../simulation/search/bounds'
import { WON, type LoneRun, type LoneRunOptions } from '../../../simulation/search/lone-run'
import type { Luck } from '../../../simulation/search/search-dice'
import type { Board } from '../../../simulation/state/board'
import type { RunState } from '../../../simulation/state/run-state'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { PlayQuestion } from '../answers'
import type { Win } from '../method'
import { SOLVER_SEED } from '../replay'
import { asLongAs } from '../take-turns'
import { BestFirst, type Goal } from './best-first'
import { AnyWin, FewestTurns, MostGold, MostHealth, type Standing } from './goals'
import { Guide } from './guide'
import { boardOf, withMoves } from './open-search'

/** A run under way, to search on from. */
export interface MidPlay {
  /** As it was drawn. The search's own level is what is left of it. */
  readonly level: Level
  readonly state: RunState
  readonly hero: number
  readonly rolls: Luck['rolls']
}

const SEEDS_TO_TRY = 8
const GOALS = { exit: MostHealth, haul: MostGold, shortest: FewestTurns }

/** The searches over the engine's own states, which understand every level. */
export class EngineSearch {
  private madeBoard?: Board
  private madeBounds?: Bounds

  constructor(
    readonly level: Level,
    readonly budget: Budget,
    readonly midPlay?: MidPlay,
  ) {}

  /** The one whose features count: `level` does not keep all of a run under way. */
  get wholeLevel(): Level {
    return this.midPlay?.level ?? this.level
  }

  get board(): Board {
    return (this.madeBoard ??= this.midPlay?.state.board ?? boardOf(this.level, this.budget))
  }

  get bounds(): Bounds {
    return (this.madeBounds ??= new Bounds(this.board, this.budget))
  }

  optionsWith(changes: Partial<LoneRunOptions> = {}) {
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
  run<Of extends Goal>(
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

  /** Null if these options allow none. With `makeAllows`, only by the turns that it allows. */
  *anyWin(
    options: Partial<LoneRunOptions> = {},
    itinerary: readonly number[] = [],
    makeAllows?: (run: LoneRun) => () => boolean,
  ): Work<Win | null | undefined> {
    const goal = yield* this.run(options, itinerary, (run, guide) =>
      Object.assign(new AnyWin(run, guide), { allows: makeAllows?.(run) }),
    )
    return (
      goal &&
      (goal.script === null
        ? null
        : { script: (options.opening ?? '') + goal.script, seed: options.seed ?? SOLVER_SEED })
    )
  }

  *findWin(): Work<Win | null | undefined> {
    const first = yield* this.anyWin()
    const isDrawn = this.level.monsters.some(movesByChance) || this.midPlay?.rolls === 'seeded'
    if (first || !isDrawn) return first
    // That one seed allows no win proves nothing.
    const rolls = this.midPlay && this.midPlay.rolls !== 'worst' ? 'best' : 'worst'
    if ((yield* this.anyWin({ luck: { rolls, steps: 'every' } })) === null) return null
    for (let seed = SOLVER_SEED + 1; seed <= SEEDS_TO_TRY && !this.midPlay; seed++) {
      const win = yield* this.anyWin({ seed })
      if (win) return win
    }
  }

  /** Up to the turn on which the engine has it win, if it does. */
  *asPlayed(win: Win): Work<Win | undefined> {
    const turns = yield* this.turnsToWinBy(win.script)
    if (turns !== undefined) return { ...win, script: win.script.slice(0, turns) }
  }

  /** Undefined if the script does not win. */
  turnsToWinBy(script: string): Work<number | undefined> {
    const { board, budget } = this
    return withMoves(board, { ...this.optionsWith(), walks: 'none' }, budget, function* ({ run }) {
      return (yield* run.beginWith(script, budget)) === WON ? run.turnsPlayed : undefined
    })
  }

  /** Gives true if the standing is then the best there is. */
  *beat(
    question: PlayQuestion,
    standing: Standing,
    itinerary: readonly number[] = [],
    haste = 0,
  ): Work<true | undefined> {
    const goal = yield* this.run({ countsGold: question === 'haul' }, itinerary, (run, guide) =>
      Object.assign(new GOALS[question](run, guide, standing), { haste }),
    )
    return (goal && standing.best >= goal.best) || undefined
  }

  /** Quick searches for short wins, each less hasty than the last, which the exact one must then beat. */
  *hurry(standing: Standing, itinerary: readonly number[] = []): Work<true | undefined> {
    for (const haste of [8, 3, 1.5, 1]) {
      const before = standing.best
      const goesOn = () => haste === 1 || standing.best === before
      const end = yield* asLongAs(goesOn, this.beat('shortest', standing, itinerary, haste))
      if (end) return end.value
    }
  }
}
