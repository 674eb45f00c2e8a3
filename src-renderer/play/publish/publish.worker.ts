import { levelFromData, type LevelData } from '#core/level/level-data'
import { prepareLevel, type PrepareOptions } from '#core/publish/prepare'
import { expose } from 'comlink'

const jobs = {
  prepare: (data: LevelData, options?: PrepareOptions) =>
    prepareLevel(levelFromData(data), options),
}

export type PublishJobs = typeof jobs

expose(jobs)
