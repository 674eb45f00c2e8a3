import { packLevel } from '#core/level/level-data'
import { expose, transfer } from 'comlink'
import { runJob, type Job } from './job'

function generate(job: Job) {
  const packs = runJob(job).map(packLevel)
  const buffers = packs.flatMap(({ cells, gold }) => [cells.buffer, gold.buffer])
  return transfer(packs, buffers)
}

const jobs = { generate }

export type GenerateJobs = typeof jobs

expose(jobs)
