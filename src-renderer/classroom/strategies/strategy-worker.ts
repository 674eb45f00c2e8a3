import { JobWorker } from '../../workspace/background/job-worker'
import type { StrategyJobs } from './strategy.worker'

/** Only a script of this name may compile the interpreter: see src-node/pages.ts. */
export const startStrategyWorker = () =>
  new JobWorker<StrategyJobs>(
    new Worker(new URL('./strategy.worker.ts', import.meta.url), { type: 'module' }),
  )
