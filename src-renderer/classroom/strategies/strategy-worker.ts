import type { Judge } from '#core/strategies/contest/judge'
import { JobWorker } from '../../workspace/background/job-worker'

/** Only a script of this name may compile the interpreter: see src-node/pages.ts. */
export const startStrategyWorker = () =>
  new JobWorker<Judge>(
    new Worker(new URL('./strategy.worker.ts', import.meta.url), { type: 'module' }),
  )
