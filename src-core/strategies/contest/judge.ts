import type { Level } from '../../level/level'
import { levelFromData, type LevelData } from '../../level/level-data'
import type { CodePlayer } from '../../level/player'
import { levelAs } from '../../players/play-as'
import { exactly, type Estimate } from '../../simulation/batch/estimates'
import { clearedIn, type BatchReport } from '../../simulation/batch/report'
import { runBatch } from '../../simulation/batch/run-batch'
import { BatchRunner } from '../../simulation/batch/runner'
import { Board } from '../../simulation/state/board'
import type { RunView } from '../../simulation/run-view'
import type { OnNotes } from '../brain'
import { describeFailure, StrategyError, type Failure } from '../failure'
import { Minds, type StartProgram } from '../minds'
import { recordRun } from '../record'

export interface Seeds {
  readonly runs: number
  readonly seed: number
}

export interface Scores {
  /** The share of runs that escape or, with no exit, clear the level or, failing that, survive. */
  readonly won: Estimate
  readonly gold: Estimate
  readonly turns: Estimate
}

/** One strategy on one level. */
export interface Cell extends Scores {
  /** The seed of the run that failed, or else of a typical one. */
  readonly replay: number
  readonly failure: string | null
}

/** It wins nothing, and is charged every turn that the level allows. */
export const failedCell = (
  { rules }: Pick<Level, 'rules'>,
  failure: string,
  replay: number,
): Cell => ({
  won: exactly(0),
  gold: exactly(0),
  turns: exactly(rules.maxTurns),
  replay,
  failure,
})

function wonOf(level: Level, report: BatchReport): Estimate {
  const { mean, low, high } = report.headline
  return new Board(level).canBeCleared ? clearedIn(report) : { mean, low, high }
}

/** Plays a contest's cells and single runs, one at a time. A worker's whole script is `expose(new Judge())`. */
export class Judge {
  private readonly minds: Minds

  constructor(startProgram?: StartProgram) {
    this.minds = new Minds(startProgram)
  }

  record(level: LevelData, player: CodePlayer, seed: number, onNotes?: OnNotes) {
    return recordRun(this.minds, levelFromData(level), player, seed, onNotes)
  }

  async playCell(data: LevelData, player: CodePlayer, seeds: Seeds): Promise<Cell> {
    const level = levelAs(levelFromData(data), player)
    const { 0: chooser } = await this.minds.choosersOf(player, level)
    // A batch keeps only an error's words, and a replay needs the seed.
    let failure = null as Failure | null
    const watched =
      <Result>(work: (run: RunView, hero: number) => Result) =>
      (run: RunView, hero: number) => {
        try {
          return work(run, hero)
        } catch (error) {
          if (error instanceof StrategyError) failure = error.failure
          throw error
        }
      }
    const [choose, end] = [watched(chooser.choose), watched(chooser.end!)]
    const workers = [new BatchRunner(() => ({ 0: { ...chooser, choose, end } }))]
    try {
      const report = (await runBatch(level, { ...seeds, workers, choosers: null }))!
      const { gold, turns, examples } = report
      return { won: wonOf(level, report), gold, turns, replay: examples.typical, failure: null }
    } catch (error) {
      if (!failure) throw error
      return failedCell(level, describeFailure(failure), failure.seed)
    }
  }
}
