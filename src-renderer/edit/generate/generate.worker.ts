import { packLevel } from '#core/level/level-data'
import { expose, transfer } from 'comlink'
import { runJob, type Job } from './job'

function generate(job: Job) {
  const { levels, refusal } = runJob(job)
  const data = levels.map(packLevel)
  return transfer(
    { levels: data, refusal },
    data.flatMap(({ cells, gold }) => [cells.buffer, gold.buffer]),
  )
}

const jobs = { generate }

export type GenerateJobs = typeof jobs

expose(jobs)
