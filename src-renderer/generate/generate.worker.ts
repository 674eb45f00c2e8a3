import { levelToData } from '#core/level/level-data'
import { expose, transfer } from 'comlink'
import { runJob, type Job } from './job'

function generate(job: Job) {
  const data = levelToData(runJob(job))
  return transfer(data, [data.cells.buffer, data.gold.buffer])
}

export type GenerateWorker = typeof generate

expose(generate)
