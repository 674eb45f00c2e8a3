import { unlessAborted } from '../abort'
import type { Level } from '../level/level'
import { playerName, playerNamed, type Player } from '../level/player'
import { isPlayed, type Target } from '../level/target'
import { refuse } from '../limits'
import { moves } from '../mechanics/monster'
import { isPlayerFailure } from '../players/compare'
import { measuresOf } from '../players/measures'
import { runBatchAs } from '../players/play-as'
import { isExpert } from '../players/table'
import { exactly, type Estimate } from '../simulation/batch/estimates'
import type { BatchReport } from '../simulation/batch/report'
import type { BatchOptions } from '../simulation/batch/run-batch'
import { BatchRunner, type BatchWorker } from '../simulation/batch/runner'
import { standingOf, type Standing } from './standing'

export interface Trial extends Pick<BatchOptions, 'runs' | 'seed' | 'countCells'> {
  /** A function makes a candidate. One that is too large for the expert is left unplayed. */
  readonly level: Level | (() => Level)
}

/** What is known of one target. The par has no report. */
export interface Reading {
  readonly estimate: Estimate
  readonly report?: BatchReport
}

/** The longest that a search on one thread goes without hearing its messages. */
const SLICE_MILLISECONDS = 50
/** Setting a batch up takes about a step's time for each cell, and a batch has about this many runs. */
const RUNS_IN_A_BATCH = 100
const STEPS_TO_START_A_RUN = 20

/** About what a player's step takes, in steps of a seeker. */
function weightOf(player: Player): number {
  if (player.kind !== 'behavior' || isExpert(player)) return 100
  return player.behavior === 'explorer' ? 10 : player.behavior === 'random' ? 0.25 : 1
}

/** Plays levels with every player that has a target. */
export class Trials {
  readonly players: readonly Player[]
  /** All runs so far. */
  played = 0
  readonly hasPar: boolean
  private sliceEnd = 0
  /** The fewest threads that have had room for an expert's table, once one has been made. */
  private room?: number

  constructor(
    readonly targets: readonly Target[],
    private readonly known: readonly Player[],
    private readonly workers: readonly BatchWorker[] = [new BatchRunner()],
  ) {
    this.hasPar = !targets.every(isPlayed)
    const named = targets.filter(isPlayed).map(({ player }) => playerNamed(player, known))
    if (named.some(({ kind }) => kind === 'people')) {
      refuse('people cannot play a changed level, so they can have no target')
    }
    const byName = new Map(named.map((player) => [playerName(player), player]))
    this.players = [...byName.values()]
  }

  /** For each trial, each player's report. They do not depend on the workers. Null if it is aborted. */
  async play(trials: readonly Trial[], signal?: AbortSignal): Promise<BatchReport[][] | null> {
    const reports = await this.playSome(trials, signal)
    return !signal?.aborted && reports.every((one) => one !== null) ? reports : null
  }

  /** As `play`, with null for each trial that had not ended when it was aborted. */
  async playSome(trials: readonly Trial[], signal?: AbortSignal) {
    const jobs = trials.flatMap((trial) => this.players.map((player) => ({ ...trial, player })))
    const reports: (BatchReport | null)[] = jobs.map(() => null)
    // A batch to each team of workers: a worker each, unless there are fewer batches.
    const employed = this.workers.slice(0, this.room)
    const isUnweighed = this.room === undefined && this.players.some(isExpert)
    const teams = Math.min(jobs.length, isUnweighed ? 1 : employed.length)
    const onRoom = (threads: number) => (this.room = Math.min(this.room ?? Infinity, threads))
    let next = 0
    const employ = async (team: number): Promise<void> => {
      const workers = employed.filter((_, index) => index % teams === team)
      while (next < jobs.length && !signal?.aborted) {
        const index = next++
        const { level, player, ...options } = jobs[index]
        const made = typeof level === 'function' ? level() : level
        const batch = runBatchAs(made, player, { ...options, workers, signal, onRoom }).catch(
          (error) => {
            if (made !== level && isExpert(player) && isPlayerFailure(error)) return null
            throw error
          },
        )
        reports[index] = await unlessAborted(batch, signal)
        this.played += reports[index]?.runs ?? 0
        await this.breathe()
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: teams }, (_, team) => employ(team)))
    for (const end of ends) if (end.status === 'rejected') throw end.reason
    const { length } = this.players
    return trials.map((_, index) => {
      const own = reports.slice(index * length, (index + 1) * length)
      return own.every((report) => report !== null) ? own : null
    })
  }

  /** By target. `par` is needed if there is one for it. */
  readings(reports: readonly BatchReport[], par?: number): Reading[] {
    const names = this.players.map(playerName)
    return this.targets.map((target) => {
      if (!isPlayed(target)) return { estimate: exactly(par!) }
      const report = reports[names.indexOf(playerName(playerNamed(target.player, this.known)))]
      return { estimate: measuresOf(report)[target.measure], report }
    })
  }

  standings(reports: readonly BatchReport[], par?: number): Standing[] {
    return this.readings(reports, par).map(({ estimate }, index) =>
      standingOf(this.targets[index], estimate),
    )
  }

  /** How many runs of a level take about as long as `steps` steps. It is the same on every machine. */
  runsWorth(steps: number, level: Level, reports: readonly BatchReport[]): number {
    const played = reports.reduce(
      (sum, { heroSteps, runs }, player) =>
        sum + (weightOf(this.players[player]) * heroSteps) / runs,
      0,
    )
    const movers = level.monsters.filter(moves).length
    const setup = STEPS_TO_START_A_RUN + level.maze.cells.length / RUNS_IN_A_BATCH
    return Math.floor(steps / (((1 + movers) * played) / reports.length + setup))
  }

  async breathe(): Promise<void> {
    if (performance.now() < this.sliceEnd) return
    await new Promise((resume) => setTimeout(resume))
    this.sliceEnd = performance.now() + SLICE_MILLISECONDS
  }
}
