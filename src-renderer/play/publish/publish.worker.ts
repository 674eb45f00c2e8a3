import { levelFromData, type LevelData } from '#core/level/level-data'
import { prepareLevel } from '#core/publish/prepare'
import { expose } from 'comlink'

const jobs = { prepare: (data: LevelData) => prepareLevel(levelFromData(data)) }

export type PublishJobs = typeof jobs

expose(jobs)
