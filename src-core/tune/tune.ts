import { clamp } from '../clamp'
import { atWorst, solutionLevel } from '../analysis/solver/variants'
import type { Level } from '../level/level'
import type { Player } from '../level/player'
import { findInvalidTarget, type Target } from '../level/target'
import { levelProblem } from '../level/validity'
import { choiceProblem, LIMITS, refuse, wholeNumberProblem } from '../limits'
import type { BatchReport } from '../simulation/batch/report'
import { runBatch, type BatchOptions } from '../simulation/batch/run-batch'
import { Deadline } from './deadline'
import { Guard } from './guard'
import { MOST_PAR_WORK, parOf } from './par'
import { Ground, type Scope } from './parameters/ground'
import { tweaksOf } from './parameters/parameter'
import { CHANGES, ParameterSet, usualChanges, type Changeable } from './parameters/parameters'
import { RESULTS } from './search/pick'
import { HillClimb } from './search/hill-climb'
import { toleranceOf, type Standing } from './standing'
import { Trials, type Trial } from './trials'
import { withTweaks, type Tweak } from './tweak'

export interface TuneProgress {
  readonly phase: 'searching' | 'confirming'
  /** Of the budget, or of the time if that is more. A search ends early once it has three results. */
  readonly share: number
  /** Results that meet the targets so far. */
  readonly found: number
}

export interface TuneOptions extends Pick<BatchOptions, 'seed' | 'workers' | 'signal'> {
  /** By default, the level's. */
  targets?: readonly Target[]
  /** Those that the targets may name, besides behaviors. By default, the level's. */
  players?: readonly Player[]
  /** By default numbers or, for a par, places and walls. */
  change?: readonly Changeable[]
  scope?: Scope
  /** Whether a change may be made, as where only some can be written back into a map. */
  allows?: (tweak: Tweak) => boolean
  /** Whether a level that can be won at the worst rolls may come to need luck. By default not. */
  allowLuck?: boolean
  /** The most runs that the search may play. By default 2,000,000, or fewer where runs are long. */
  runs?: number
  /** A cap on all of the work. A search that it cuts short depends on the machine. */
  seconds?: number
  /** Ends the search with what it has found, where `signal` gives nothing. */
  enough?: AbortSignal
  onProgress?: (progress: TuneProgress) => void
}

export interface TuneResult {
  readonly changes: readonly Tweak[]
  readonly standings: readonly Standing[]
  readonly isMet: boolean
  /** Whether these changes turn a sure win into one that needs luck. Only with `allowLuck`. */
  readonly needsLuck: boolean
}

export interface Tuning {
  /** One to three, best first. If no change is needed, or none helps, the one has no changes. */
  readonly results: readonly TuneResult[]
  readonly before: readonly Standing[]
  /** The batch that all these odds come from, for each player. The search played none of its seeds. A par needs no runs. */
  readonly fresh: { readonly seed: number; readonly runs: number }
  readonly budget: number
  /** The runs that the search played, with what its proofs of a par count for. */
  readonly runs: number
  /** The changed levels that the search played or solved. */
  readonly tried: number
  /** Whether `seconds` or `enough` cut it short. */
  readonly isCutShort: boolean
  /** False if there was nothing that it might change. */
  readonly hadChoices: boolean
  /** Whether it refused changes that `allowLuck` would have let through. */
  readonly hasRefusedLuck: boolean
}

const DEFAULT_BUDGET = { most: 2_000_000, least: 5000, steps: 200_000_000 }
/** For a par alone, whose proofs count as runs. */
const PAR_BUDGET = 300_000
/** A candidate's par may take some times the work that the level's own did. */
const PAR_WORK = { times: 8, least: 2_000_000, most: MOST_PAR_WORK }
const SURVEY_RUNS = 24
/** For each player. In fewer, a search gets no further than the level as it is. */
const LEAST_SEARCH_RUNS = 24
/** Of the time that is left, for the survey, and for the odds before. Each result's take as long again. */
const TIME_SHARES = { survey: 0.05, odds: 0.15 }
const PROGRESS_MILLISECONDS = 250
/** The search's seeds all lie within a few thousand of its own. */
const FRESH = { offset: 1_000_000, most: 10_000, least: 400, shareOfBudget: 0.04 }

/** A change must bring the level this much nearer, or it may be nothing but luck. */
const WORTH_OFFERING = 0.95

const wholeWithin = (value: number, { least, most }: { least: number; most: number }) =>
  clamp(Math.floor(value), least, most)

function refuseBadOptions(level: Level, options: TuneOptions): void {
  const { targets = level.targets, players = level.players, change, runs, seconds } = options
  refuse(levelProblem(level))
  if (targets.length === 0) refuse('there is no target to tune toward')
  refuse(findInvalidTarget(targets, players)?.problem ?? null)
  if (change?.length === 0) refuse('nothing may change')
  for (const one of change ?? []) refuse(choiceProblem('what may change', one, CHANGES))
  refuse(wholeNumberProblem('the seed', options.seed, LIMITS.seed))
  if (runs !== undefined) refuse(wholeNumberProblem('the budget of runs', runs, LIMITS.tuneRuns))
  if (seconds !== undefined && !(seconds > 0)) refuse('the seconds must be more than 0')
}

/**
 * Looks for few and small changes with which the level meets its targets. The result follows from
 * the seed and the budget. Null if it is aborted; a RangeError for a bad level or option.
 */
export async function tuneLevel(given: Level, options: TuneOptions): Promise<Tuning | null> {
  refuseBadOptions(given, options)
  const deadline = new Deadline(options)
  let progress: TuneProgress = { phase: 'searching', share: 0, found: 0 }
  const tell = (news: Partial<TuneProgress> = {}) => {
    progress = { ...progress, ...news }
    const share = Math.min(1, Math.max(progress.share, deadline.shareSpent))
    options.onProgress?.({ ...progress, share })
  }
  // A slow player's round can last many seconds.
  const pulse = setInterval(tell, PROGRESS_MILLISECONDS)
  try {
    const tuning = await tuneBy(deadline, given.clone(), options, tell)
    return options.signal?.aborted ? null : tuning
  } finally {
    clearInterval(pulse)
    deadline.dispose()
  }
}

interface Found {
  readonly changes: Tweak[]
  readonly par?: number
}

async function surveyOfPlay(level: Level, script: string): Promise<BatchReport> {
  return (await runBatch(solutionLevel(atWorst(level), 0, script), {
    runs: 1,
    seed: 1,
    countCells: true,
  }))!
}

async function tuneBy(
  deadline: Deadline,
  level: Level,
  options: TuneOptions,
  tell: (news: Partial<TuneProgress>) => void,
): Promise<Tuning | null> {
  const {
    targets = level.targets,
    players = level.players,
    change = usualChanges(targets),
    seed,
  } = options
  const trials = new Trials(targets, players, options.workers)
  const par = trials.hasPar ? parOf(level, { signal: deadline }) : null
  if (options.signal?.aborted) return null
  refuse(par?.failure ?? null)
  const parWork = wholeWithin(PAR_WORK.times * (par?.work ?? 0), PAR_WORK)
  const playerCount = trials.players.length || 1
  const play = async (trial: Trial, signal?: AbortSignal) =>
    (await trials.play([trial], signal))?.[0]
  const surveyed = await deadline.fit(SURVEY_RUNS, TIME_SHARES.survey, (runs, signal) =>
    play({ level, seed, runs, countCells: true }, signal),
  )
  if (!surveyed) return null
  const survey = surveyed.result
  let budget =
    options.runs ??
    (survey.length > 0
      ? wholeWithin(trials.runsWorth(DEFAULT_BUDGET.steps, level, survey), DEFAULT_BUDGET)
      : PAR_BUDGET)
  if (par) survey.push(await surveyOfPlay(level, par.script!))
  const ground = new Ground(level, options.scope, visitedIn(survey))
  const parameters = new ParameterSet(ground, change, targets, options.allows)

  const planned = wholeWithin((budget * FRESH.shareOfBudget) / playerCount, FRESH)
  const freshSeed = (seed + FRESH.offset) >>> 0
  const judged = ({ changes, par }: Found, reports: BatchReport[], seed: number) => {
    const standings = trials.standings(reports, par)
    return { changes, par, seed, standings, isMet: standings.every(({ isMet }) => isMet) }
  }
  const confirm = async (found: Found, runs: number, signal?: AbortSignal) => {
    const changed = withTweaks(level, found.changes)
    const reports = await play({ level: changed, seed: freshSeed, runs }, signal)
    return reports && judged(found, reports, freshSeed)
  }
  const asItIs = { changes: [], par: par?.script?.length }
  const timed = await deadline.fit(
    planned,
    TIME_SHARES.odds,
    (runs, signal) => confirm(asItIs, runs, signal),
    { ...surveyed, result: judged(asItIs, survey, seed) },
  )
  if (!timed) return null
  const unchanged = timed.result
  deadline.reserve(RESULTS * timed.milliseconds)
  const affordable = deadline.isHurried
    ? (timed.runs * deadline.left) / timed.milliseconds
    : Infinity
  // A smaller budget has shorter rounds, of which some then end in time.
  budget = wholeWithin(affordable * playerCount, { least: LIMITS.tuneRuns.min, most: budget })

  const playedBefore = trials.played
  const isNeeded = !unchanged.isMet && !parameters.isEmpty
  const canSearch = affordable >= LEAST_SEARCH_RUNS && isNeeded && !deadline.aborted
  const guard = canSearch ? new Guard(level, deadline, options.allowLuck) : null
  const onRound = (spent: number, found: number) => tell({ share: spent / budget, found })
  const setup = { level, parameters, trials, seed, budget, deadline, parWork }
  const search = guard && new HillClimb({ ...setup, guard }, onRound)
  const found = (await search?.run()) ?? []
  const runs = trials.played - playedBefore

  tell({ phase: 'confirming', share: 1 })
  const isSearchCut = deadline.hasCutShort
  const confirmed = [unchanged]
  // The best comes first, since the time may not last for all.
  for (const { draft, par } of found) {
    const result = await confirm({ changes: tweaksOf(draft), par }, timed.runs, deadline.lastSignal)
    if (result && isWorthOffering(result, unchanged)) confirmed.push(result)
  }
  const final = await deadline.improve(
    { runs: timed.runs, result: confirmed, milliseconds: confirmed.length * timed.milliseconds },
    planned,
    async (runs, signal) => {
      const again = []
      for (const one of confirmed) again.push(await confirm(one, runs, signal))
      return again.every((one) => one !== undefined) ? again : undefined
    },
  )
  const [before, ...changed] = final.result
  const offered = changed
    .filter((result) => isWorthOffering(result, before))
    .sort((a, b) => shortfallOf(a) - shortfallOf(b))
  return {
    results: (offered.length > 0 ? offered : [before]).map(({ changes, standings, isMet }) => {
      return { changes, standings, isMet, needsLuck: guard?.needsLuck(changes) ?? false }
    }),
    before: before.standings,
    fresh: { seed: before.seed, runs: trials.players.length > 0 ? final.runs : 0 },
    budget,
    runs,
    tried: search?.tried ?? 0,
    isCutShort: isSearchCut || deadline.lastSignal.aborted,
    hadChoices: !parameters.isEmpty,
    hasRefusedLuck: guard?.hasRefusedLuck ?? false,
  }
}

type Judged = Pick<TuneResult, 'standings' | 'isMet'>

const isWorthOffering = (result: Judged, before: Judged): boolean =>
  shortfallOf(result) < WORTH_OFFERING * shortfallOf(before)

/** 0 for all that meet their targets, so that those keep their order: the simplest first. */
const shortfallOf = ({ standings, isMet }: Judged): number =>
  standings.reduce((sum, standing) => {
    const miss = isMet ? 0 : (standing.estimate.mean - standing.value) / toleranceOf(standing)
    return sum + miss * miss
  }, 0)

function visitedIn(reports: readonly BatchReport[]): Uint8Array {
  const all = reports.map(({ cells }) => cells!.visits)
  return new Uint8Array(all[0].length).map((_, cell) => Number(all.some((one) => one[cell] > 0)))
}
