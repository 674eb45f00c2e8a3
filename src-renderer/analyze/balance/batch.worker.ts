import { levelFromData, levelToData, type LevelData } from '#core/level/level-data'
import { isSameCell } from '#core/maze/cell'
import type { Deaths, Slayer } from '#core/simulation/batch/report'
import { BatchRunner, type BatchJob } from '#core/simulation/batch/runner'
import { isDeath, type RunEvent } from '#core/simulation/events'
import { Simulation } from '#core/simulation/simulation'
import { choosersMaker } from '#core/strategies/minds'
import { expose } from 'comlink'
import { LevelMirror } from '../../workspace/background/level-mirror'

export class BatchJobs extends LevelMirror {
  private readonly runner = new BatchRunner(choosersMaker())

  /** `variation` is how the job's level differs from the mirrored one. */
  load(job: Omit<BatchJob, 'level'>, variation: Partial<LevelData>): Promise<void> {
    return this.runner.load({ ...job, level: { ...levelToData(this.level), ...variation } })
  }

  play(firstRun: number, runs: number) {
    return this.runner.play(firstRun, runs)
  }

  cancel(): void {
    this.runner.cancel()
  }

  /** Who is the first to die in a run on a cell, or by a slayer, and where and when. */
  findDeath(
    cause: Deaths | Slayer,
    variation: Partial<LevelData>,
  ): Pick<RunEvent, 'hero' | 'turn' | 'x' | 'y'> | undefined {
    const level = levelFromData({ ...levelToData(this.level), ...variation })
    function isSought(event: RunEvent): boolean {
      if (!isDeath(event.type)) return false
      if (!('kind' in cause)) return isSameCell(event, cause)
      return cause.kind in event && 'index' in event && event.index === cause.index
    }
    const simulation = new Simulation(level, cause.seed)
    do {
      const death = simulation.events.find(isSought)
      if (death) return death
    } while (simulation.step())
  }
}

expose(new BatchJobs())
