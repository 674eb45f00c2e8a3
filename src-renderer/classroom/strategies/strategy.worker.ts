import { levelFromData, type LevelData } from '#core/level/level-data'
import type { CodePlayer } from '#core/level/player'
import { Judge } from '#core/strategies/contest/judge'
import { recordRun } from '#core/strategies/record'
import { expose } from 'comlink'

export class StrategyJobs extends Judge {
  record(level: LevelData, player: CodePlayer, seed: number) {
    return recordRun(this.minds, levelFromData(level), player, seed)
  }
}

expose(new StrategyJobs())
