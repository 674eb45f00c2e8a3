import { JobWorker } from '../../workspace/background/job-worker'
import type { ProjectJobs } from './project.worker'

export class ProjectWorker extends JobWorker<ProjectJobs> {
  constructor() {
    super(new Worker(new URL('./project.worker.ts', import.meta.url), { type: 'module' }))
  }
}
