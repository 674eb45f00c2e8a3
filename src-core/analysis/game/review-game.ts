import type { Arrival } from '../../game/arrival'
import type { Game } from '../../game/game'
import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import { playedLevel } from '../../playtest/stamp'
import type { Limits } from '../budget'
import { notChecked, problem, ranOut, type Problem } from '../checks/problem'
import type { Win } from '../solver/method'
import { shareOut } from '../share-out'
import { TimeLimit } from '../time-limit'
import { concernsOf, describeArrival, NO_CONCERNS, type Concerns } from './arrivals'
import { reviewStage, type StageReview } from './review-stage'
import { NO_ARRIVALS, GameStage, type Arrivals, type Entry } from './stage'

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

/** For each level, and last for what comes after them all. */
function concernsIn({ levels, carry }: Game): Concerns[] {
  const all = [NO_CONCERNS]
  for (const { level } of [...levels].reverse()) all.push(concernsOf(level, carry, all.at(-1)!))
  return all.reverse()
}

interface Passage {
  readonly stage: GameStage
  readonly review: StageReview
  readonly passedOn: Arrivals
}

/** Spares a later review the levels that are the same objects, unchanged, and are arrived at alike. */
export type ReviewMemory = WeakMap<Level, Passage & { readonly subject: string }>

/**
 * Judges each level with what can be carried into it, and the game as a whole. `seconds` is for
 * the whole game, and `work` for each level. Throws a RangeError for an invalid level.
 */
export function reviewGame(game: Game, options: GameReviewOptions = {}): GameReview {
  const reviews = reviewInTurn(game, options)
  for (let index = 0; ; index++) {
    const { done, value } = reviews.next()
    if (done) return value
    options.onLevel?.(value, index)
  }
}

/** `reviewGame`, a level at a time. A `memory` is for limits of work alone. */
export function* reviewInTurn(
  game: Game,
  { seconds, work, signal }: Limits,
  memory?: ReviewMemory,
): Generator<StageReview, GameReview, void> {
  const limit = seconds === undefined ? undefined : new TimeLimit(seconds)
  const { carry, levels } = game
  for (const { level } of levels) refuse(levelProblem(level))
  const concerns = concernsIn(game)
  const passages: Passage[] = []
  for (const [index, { level }] of levels.entries()) {
    const [here, later] = concerns.slice(index, index + 2)
    const arrivals = passages.at(-1)?.passedOn ?? NO_ARRIVALS
    const isLast = index === levels.length - 1
    const subject = memory
      ? JSON.stringify([work, carry, later, [...later.keys], isLast, arrivals])
      : ''
    let passage = memory?.get(level)
    if (passage?.subject !== subject) {
      const stage = new GameStage(playedLevel(level), carry, here, later, arrivals)
      const limits = { work, signal, seconds: limit?.shareOf(levels.length - index) }
      passage = { ...passThrough(stage, isLast, limits), subject }
      memory?.set(level, passage)
    }
    passages.push(passage)
    yield passage.review
  }
  const stages = passages.map(({ stage }) => stage)
  const reviews = passages.map(({ review }) => review)
  return { levels: reviews, ...wholeOf(stages, reviews) }
}

const NOT_REVIEWED: StageReview = {
  arrival: null,
  judgment: null,
  problems: [notChecked()],
  isLost: false,
  isAlwaysWon: false,
  isFinal: false,
}

function passThrough(stage: GameStage, isLast: boolean, limits: Limits): Passage {
  if (limits.seconds === 0 || limits.signal?.aborted)
    return { stage, review: NOT_REVIEWED, passedOn: NO_ARRIVALS }
  const budgets = shareOut(limits)
  const { best, all } = stage.ranked()
  const review = reviewStage(stage, best, all, budgets)
  const passedOn = isLast || review.isLost ? NO_ARRIVALS : stage.passOn(all, budgets(stage.thrift))
  return { stage, review, passedOn }
}

/** The wins by which an entry of the stage at `index` was first come to. */
function playsBefore(stages: readonly GameStage[], index: number, { name }: Entry): GamePlay[] {
  const plays: GamePlay[] = []
  while (name !== null) {
    const { win, entry } = stages[--index].departures.get(name)!
    plays.push({ ...win, arrival: entry.arrival })
    name = entry.name
  }
  return plays.reverse()
}

function wholeOf(
  stages: readonly GameStage[],
  levels: readonly StageReview[],
): Omit<GameReview, 'levels'> {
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
      problems: [{ ...problem('game-unwinnable', message), level: lostAt }],
      isFinal: true,
    }
  }

  const win = winOf(stages)
  const stranding = win && strandingOf(stages)
  const doubtAt = levels.findIndex(({ isAlwaysWon }) => !isAlwaysWon)
  const problems: GameProblem[] = []
  if (!win) problems.push({ ...ranOut('the game can be won'), level: Math.max(0, doubtAt) })
  else if (stranding) {
    const { entry, index } = stranding
    const message = `level ${index} can be won with ${describeArrival(entry.arrival!, stages[index].concerns)}, and then the rest cannot be`
    const plays = playsBefore(stages, index, entry)
    problems.push({
      ...problem('stranded', message),
      level: index - 1,
      script: plays.at(-1)!.script,
      plays,
    })
  } else if (doubtAt >= 0) {
    const whether = `level ${doubtAt + 1} can be won with all that can be carried into it`
    problems.push({ ...ranOut(whether), level: doubtAt })
  }
  const isFinal =
    levels.every(({ isFinal }) => isFinal) && !problems.some(({ kind }) => kind === 'undecided')
  return { winnable: win ? 'yes' : 'unknown', win, problems, isFinal }
}

function winOf(stages: readonly GameStage[]): GamePlay[] | null {
  // The best arrival makes the best replay.
  for (const entry of stages.at(-1)?.ranked().all ?? []) {
    const { win, arrival } = entry
    const plays = win && [...playsBefore(stages, stages.length - 1, entry), { ...win, arrival }]
    if (plays?.length === stages.length) return plays
  }
  return stages.length === 0 ? [] : null
}

/** The earliest arrival from which it is proven that the game cannot be finished. */
function strandingOf(stages: readonly GameStage[]): { entry: Entry; index: number } | null {
  let doomed = new Set<Entry>()
  let first: ReturnType<typeof strandingOf> = null
  for (let index = stages.length - 1; index > 0; index--) {
    const leadsToDoom = (name: string) => doomed.has(stages[index + 1].entryOf.get(name)!)
    const isDoomed = ({ win, next, hasAllNext }: Entry) =>
      win === null || (hasAllNext && [...next].every(leadsToDoom))
    const found = stages[index].entries.filter(isDoomed)
    doomed = new Set(found)
    if (found.length > 0) first = { entry: found[0], index }
  }
  return first
}
