import type { Carried } from '#core/game/game'
import { levelFromData, type LevelData } from '#core/level/level-data'
import { findCarryings, prepareLevel, type PrepareOptions } from '#core/publish/prepare'
import { expose } from 'comlink'

const jobs = {
  findCarryings: (levels: LevelData[], carry: readonly Carried[], seconds: number) =>
    findCarryings(levels.map(levelFromData), carry, seconds),
  prepare: (data: LevelData, options?: PrepareOptions) =>
    prepareLevel(levelFromData(data), options),
}

export type PublishJobs = typeof jobs

expose(jobs)
