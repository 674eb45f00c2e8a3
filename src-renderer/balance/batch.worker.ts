import { levelToData, type LevelData } from '#core/level/level-data'
import type { Position } from '#core/maze/cell'
import { BatchRunner, type BatchJob } from '#core/simulation/batch/runner'
import { Simulation } from '#core/simulation/simulation'
import { expose } from 'comlink'
import { LevelMirror } from '../background/level-mirror'

export class BatchJobs extends LevelMirror {
  private readonly runner = new BatchRunner()

  /** `variation` is how the job's level differs from the mirrored one. */
  load(job: Omit<BatchJob, 'level'>, variation: Partial<LevelData>): void {
    this.runner.load({ ...job, level: { ...levelToData(this.level), ...variation } })
  }

  play(firstRun: number, runs: number) {
    return this.runner.play(firstRun, runs)
  }

  cancel(): void {
    this.runner.cancel()
  }

  /** Who dies first on a cell in a run, and when. */
  findDeath(seed: number, cell: Position): { hero: number; turn: number } | undefined {
    const simulation = new Simulation(this.level, seed)
    do {
      const death = simulation.events.find(
        ({ type, x, y }) => (type === 'slain' || type === 'clash') && x === cell.x && y === cell.y,
      )
      if (death) return death
    } while (simulation.step())
  }
}

expose(new BatchJobs())
