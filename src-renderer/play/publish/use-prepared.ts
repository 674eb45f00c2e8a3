import { InputError } from '#core/input-error'
import { levelToData } from '#core/level/level-data'
import type { PreparedLevel } from '#core/publish/game-data'
import { onScopeDispose, shallowReactive, watch, type Ref } from 'vue'
import { JobWorker } from '../../workspace/background/job-worker'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { PublishJobs } from './publish.worker'

export interface PublishChoices {
  title: string
  fog: boolean
  /** The tabs to publish, in order. */
  ids: LevelDocument['id'][]
}

/** Judges each chosen level once, one after another, for as long as the dialog is open. */
export function usePrepared(chosen: Ref<readonly LevelDocument[]>) {
  const outcomes = shallowReactive(new Map<LevelDocument, PreparedLevel | InputError>())
  const worker = new JobWorker<PublishJobs>(
    new Worker(new URL('./publish.worker.ts', import.meta.url), { type: 'module' }),
  )
  onScopeDispose(() => worker.end())

  let isWorking = false
  async function workOn(): Promise<void> {
    const next = chosen.value.find((document) => !outcomes.has(document))
    if (isWorking || !next) return
    isWorking = true
    try {
      outcomes.set(next, await worker.run((jobs) => jobs.prepare(levelToData(next.level))))
    } catch (error) {
      // Closing the dialog ends the job, with no reason.
      if (error === undefined) return
      if (!(error instanceof InputError)) throw error
      outcomes.set(next, error)
    }
    isWorking = false
    return workOn()
  }
  watch(chosen, workOn, { immediate: true })
  return outcomes
}
