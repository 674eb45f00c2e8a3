import { clamp } from '../../clamp'
import type { Level } from '../../level/level'
import type { Deadline } from '../deadline'
import { WORK_OF_A_RUN, type Guard } from '../guard'
import { parOf } from '../par'
import { keyOf, tweaksOf, type Draft } from '../parameters/parameter'
import type { ParameterSet } from '../parameters/parameters'
import type { Trials } from '../trials'
import { Candidate, lengthOf } from './candidate'

/** Each player's runs by the end of each stage, and how many of a field get that far. */
const STAGES = [
  { runs: 96, places: Infinity },
  { runs: 384, places: 6 },
  { runs: 1536, places: 3 },
  { runs: 6144, places: 1 },
]
/** With fewer runs than this for each player, the stages shrink in step. */
const FULL_BUDGET = 250_000
const LEAST_SCALE = 1 / 24
/** A candidate this many errors from the targets is known well enough. */
const FAR = 2
/** What it costs in runs to set the solver up for a candidate. */
const LEAST_PAR_PRICE = 20

/** The last stage is only for those that may turn out to meet the targets. */
function needsMoreRuns({ stage, gap, misses, errors }: Candidate): boolean {
  if (stage === STAGES.length - 1) return misses.every((miss) => Math.abs(miss) < 1)
  return stage === 1 || gap < 1 + FAR * lengthOf(errors)
}

export interface RaceSetup {
  readonly level: Level
  readonly parameters: ParameterSet
  readonly guard: Guard
  readonly trials: Trials
  readonly seed: number
  readonly budget: number
  readonly deadline: Deadline
  /** The most that the solver may spend on a candidate's par. */
  readonly parWork: number
}

/** Spends runs where they tell most: a few on every candidate, and more on those that stay ahead. */
export class Race {
  /** Every candidate so far; null for a draft that is not valid. */
  readonly known = new Map<string, Candidate | null>()
  spent = 0
  isOver = false
  private readonly ends: number[]

  constructor(private readonly setup: RaceSetup) {
    const share = setup.budget / (setup.trials.players.length || 1) / FULL_BUDGET
    this.ends = STAGES.map(({ runs }) => Math.ceil(runs * clamp(share, LEAST_SCALE, 1)))
  }

  /** The candidate of a draft, new or known. Null if it is not valid, or the guard has refused it. */
  enter(draft: Draft, parent: Candidate | null): Candidate | null {
    const key = keyOf(draft)
    if (!this.known.has(key)) {
      this.known.set(key, this.setup.parameters.levelOf(draft) && new Candidate(draft, parent))
    }
    const candidate = this.known.get(key)!
    return candidate?.isAllowed === false ? null : candidate
  }

  /** Known to meet the targets, with room to spare. */
  isGood(candidate: Candidate): boolean {
    return candidate.stage === STAGES.length && candidate.isOnTarget
  }

  /** The best `count` of a field that the guard allows, best first. */
  async run(field: readonly Candidate[], count: number): Promise<Candidate[]> {
    const unplayed = field.filter(({ stage }) => stage === 0)
    await this.playNext(this.setup.trials.hasPar ? await this.withPar(unplayed) : unplayed)
    const played = field.filter(({ stage }) => stage > 0)
    for (let stage = 1; stage < STAGES.length; stage++) {
      const ranked = played.filter((one) => one.stage >= stage).sort((a, b) => a.hope - b.hope)
      const ahead = this.allowed(ranked, STAGES[stage].places)
      await this.playNext(ahead.filter((one) => one.stage === stage && needsMoreRuns(one)))
    }
    const rank = (one: Candidate) => (this.isGood(one) ? -1 / (1 + one.cost) : one.score)
    return this.allowed(
      played.sort((a, b) => rank(a) - rank(b)),
      count,
    )
  }

  /** Those whose par can be proven. The others are refused. */
  private async withPar(candidates: readonly Candidate[]): Promise<Candidate[]> {
    const { parameters, trials, budget, deadline, parWork } = this.setup
    for (const candidate of candidates) {
      this.isOver ||= deadline.aborted || this.spent >= budget
      if (this.isOver) break
      const par = parOf(parameters.levelOf(candidate.draft)!, { work: parWork, signal: deadline })
      const price = Math.min(
        budget - this.spent,
        LEAST_PAR_PRICE + Math.floor(par.work / WORK_OF_A_RUN),
      )
      this.spent += price
      trials.played += price
      candidate.par = par.script?.length
      if (par.failure) candidate.isAllowed = false
      await trials.breathe()
    }
    return candidates.filter(({ par }) => par !== undefined)
  }

  /** The solver is slow beside a run, so it is asked only about those that lead. */
  private allowed(ranked: readonly Candidate[], count: number): Candidate[] {
    const { guard, parameters, deadline } = this.setup
    const found: Candidate[] = []
    for (const candidate of ranked) {
      if (found.length === count) break
      const { draft, isSeenWon } = candidate
      if (candidate.isAllowed === undefined && !deadline.aborted) {
        candidate.isAllowed =
          draft.size === 0 || guard.allows(parameters.levelOf(draft)!, tweaksOf(draft), isSeenWon)
        this.spent += guard.price
      }
      if (candidate.isAllowed) found.push(candidate)
    }
    return found
  }

  /** Plays the next stage of as many as the budget allows. */
  private async playNext(candidates: readonly Candidate[]): Promise<void> {
    const { level: original, parameters, trials, seed, budget, deadline } = this.setup
    const jobs = candidates.flatMap((candidate) => {
      const first = this.ends[candidate.stage - 1] ?? 0
      const runs = this.ends[candidate.stage] - first
      this.isOver ||= this.spent + runs * trials.players.length > budget
      if (this.isOver && trials.players.length > 0) return []
      this.spent += runs * trials.players.length
      // Made only when its turn comes, since each may hold a copy of a large level's grids.
      return [
        { level: () => parameters.levelOf(candidate.draft)!, runs, seed: (seed + first) >>> 0 },
      ]
    })
    const reports = deadline.aborted ? [] : await trials.playSome(jobs, deadline.signal)
    if (deadline.aborted) this.isOver = true
    reports.forEach((ofPlayers, index) => {
      const candidate = candidates[index]
      if (ofPlayers)
        candidate.add(
          trials.readings(ofPlayers, candidate.par),
          jobs[index].runs,
          trials.targets,
          original,
        )
      else if (!deadline.aborted) candidate.isAllowed = false
    })
  }
}
