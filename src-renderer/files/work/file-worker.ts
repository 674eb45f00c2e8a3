import { JobWorker } from '../../workspace/background/job-worker'
import type { FileJobs } from './file.worker'

/** Reads and writes levels off the window's thread. */
export class FileWorker extends JobWorker<FileJobs> {
  constructor() {
    super(new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }))
  }
}
