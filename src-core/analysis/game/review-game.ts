import type { Arrival } from '../../game/arrival'
import type { Game } from '../../game/game'
import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import { variantOf } from '../../simulation/variant'
import type { Limits } from '../budget'
import { notChecked, problem, type Problem } from '../checks/problem'
import type { Win } from '../solver/method'
import { shareOut } from '../share-out'
import { TimeLimit } from '../time-limit'
import { concernsOf, describeArrival, NO_CONCERNS } from './arrivals'
import { reviewStage, type StageReview } from './review-stage'
import { Stage, type Entry } from './stage'

export type { StageReview }

/** A win of one level of a game. It is played with the best rolls, from what the hero arrived with. */
export interface GamePlay extends Win {
  readonly arrival: Arrival | null
}

export interface GameProblem extends Problem {
  /** The place in the game's list of the level that it is about. */
  readonly level: number
  /** For `stranded`: a win of each level up to and with that one. */
  readonly plays?: readonly GamePlay[]
}

export interface GameReview {
  readonly levels: readonly StageReview[]
  /** Whether some play wins all levels in turn, with the best rolls. */
  readonly winnable: 'yes' | 'no' | 'unknown'
  /** One for each level. */
  readonly win: readonly GamePlay[] | null
  /** Of the game as a whole: `game-unwinnable`, `stranded` and `undecided`. */
  readonly problems: readonly GameProblem[]
  /** False if a search reached its limit, so that more might tell more. */
  readonly isFinal: boolean
}

export interface GameReviewOptions extends Limits {
  /** Hears of each level in turn. */
  onLevel?(review: StageReview, index: number): void
}

const firstHeroIn = (level: Level): Level => variantOf(level, { heroes: level.heroes.slice(0, 1) })

function stagesOf({ levels, carry }: Game): Stage[] {
  let concerns = NO_CONCERNS
  return [...levels]
    .reverse()
    .map(
      ({ level }) =>
        new Stage(firstHeroIn(level), carry, (concerns = concernsOf(level, carry, concerns))),
    )
    .reverse()
}

function playsBefore({ from }: Entry): GamePlay[] {
  const plays: GamePlay[] = []
  for (; from; from = from.entry.from) plays.push({ ...from.win, arrival: from.entry.arrival })
  return plays.reverse()
}

/**
 * Judges each level with what can be carried into it, and the game as a whole. `seconds` is for
 * the whole game, and `work` for each level. Throws a RangeError for an invalid level.
 */
export function reviewGame(game: Game, options: GameReviewOptions = {}): GameReview {
  const { seconds, signal } = options
  const limit = seconds === undefined ? undefined : new TimeLimit(seconds)
  for (const { level } of game.levels) refuse(levelProblem(level))
  const stages = stagesOf(game)
  const levels: StageReview[] = []
  for (const [index, stage] of stages.entries()) {
    const limits = { ...options, seconds: limit?.shareOf(stages.length - index) }
    const isOver = limits.seconds === 0 || signal?.aborted
    levels.push(isOver ? NOT_REVIEWED : reviewAndPassOn(stage, stages[index + 1], limits))
    options.onLevel?.(levels[index], index)
  }
  return { levels, ...wholeOf(stages, levels) }
}

const NOT_REVIEWED: StageReview = {
  arrival: null,
  judgment: null,
  problems: [notChecked()],
  isLost: false,
  isAlwaysWon: false,
  isFinal: false,
}

function reviewAndPassOn(stage: Stage, next: Stage | undefined, limits: Limits): StageReview {
  // The first level, or one that nobody was seen to get to, is judged with its own values.
  if (stage.entries.length === 0) stage.enter(null, null)
  const budgets = shareOut(limits)
  const { best, all } = stage.ranked()
  const review = reviewStage(stage, best, all, next?.concerns ?? NO_CONCERNS, budgets)
  if (next && !review.isLost) stage.passOn(all, next, budgets(stage.thrift))
  return review
}

function wholeOf(
  stages: readonly Stage[],
  levels: readonly StageReview[],
): Omit<GameReview, 'levels'> {
  const about = (level: number, kind: Problem['kind'], message: string): GameProblem => ({
    ...problem(kind, message),
    level,
  })
  const lostAt = levels.findIndex(({ isLost }) => isLost)
  if (lostAt >= 0) {
    const how =
      lostAt > 0 && stages[lostAt].concerns.parts.length > 0
        ? ' with anything that can be carried into it'
        : ''
    const message = `the game cannot be won: level ${lostAt + 1} cannot be won${how}`
    return {
      winnable: 'no',
      win: null,
      problems: [about(lostAt, 'game-unwinnable', message)],
      isFinal: true,
    }
  }

  const win = winOf(stages)
  const stranding = win && strandingOf(stages)
  const doubtAt = levels.findIndex(({ isAlwaysWon }) => !isAlwaysWon)
  const ranOut = 'the search reached its limit before it could tell whether'
  const problems: GameProblem[] = []
  if (!win) problems.push(about(Math.max(0, doubtAt), 'undecided', `${ranOut} the game can be won`))
  else if (stranding) {
    const { entry, index } = stranding
    const message = `level ${index} can be won with ${describeArrival(entry.arrival!, stages[index].concerns)}, and then the rest cannot be`
    const plays = playsBefore(entry)
    problems.push({ ...about(index - 1, 'stranded', message), script: plays.at(-1)!.script, plays })
  } else if (doubtAt >= 0) {
    problems.push(
      about(
        doubtAt,
        'undecided',
        `${ranOut} level ${doubtAt + 1} can be won with all that can be carried into it`,
      ),
    )
  }
  const isFinal =
    levels.every(({ isFinal }) => isFinal) && !problems.some(({ kind }) => kind === 'undecided')
  return { winnable: win ? 'yes' : 'unknown', win, problems, isFinal }
}

function winOf(stages: readonly Stage[]): GamePlay[] | null {
  for (const entry of stages.at(-1)?.entries ?? []) {
    const plays = entry.win && [...playsBefore(entry), { ...entry.win, arrival: entry.arrival }]
    if (plays?.length === stages.length) return plays
  }
  return stages.length === 0 ? [] : null
}

/** The earliest arrival from which it is proven that the game cannot be finished. */
function strandingOf(stages: readonly Stage[]): { entry: Entry; index: number } | null {
  const doomed = new Set<Entry>()
  let first: ReturnType<typeof strandingOf> = null
  for (let index = stages.length - 1; index > 0; index--) {
    const isDoomed = ({ win, next, hasAllNext }: Entry) =>
      win === null || (hasAllNext && [...next].every((entry) => doomed.has(entry)))
    const found = stages[index].entries.filter(isDoomed)
    for (const entry of found) doomed.add(entry)
    if (found.length > 0) first = { entry: found[0], index }
  }
  return first
}
