import { levelToData } from '#core/level/level-data'
import { expose, transfer } from 'comlink'
import { runJob, type Job } from './job'

function generate(job: Job) {
  const data = levelToData(runJob(job))
  return transfer(data, [data.cells.buffer, data.gold.buffer])
}

const jobs = { generate }

export type GenerateJobs = typeof jobs

expose(jobs)
