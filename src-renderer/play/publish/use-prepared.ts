import type { StoredGame } from '#core/game/game'
import { InputError } from '#core/input-error'
import { levelToData } from '#core/level/level-data'
import type { GameData, PreparedLevel } from '#core/publish/game-data'
import { TimeLimit } from '#core/analysis/time-limit'
import { usualSeconds } from '#core/publish/time-shares'
import { onScopeDispose, shallowReactive, watch, type Ref } from 'vue'
import { JobWorker, type Job } from '../../workspace/background/job-worker'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { PublishJobs } from './publish.worker'

export interface PublishChoices {
  title: string
  fog: boolean
  playtest?: boolean
  /** The tabs to publish, in order. */
  ids: LevelDocument['id'][]
}

export interface Publishing {
  choices: PublishChoices
  data: GameData
  isZip: boolean
}

type Outcome = PreparedLevel | InputError

export const isPrepared = (outcome?: Outcome): outcome is PreparedLevel =>
  !!outcome && !(outcome instanceof Error)

/** Its function gives null once the dialog has closed. */
function usePublishWorker() {
  const worker = new JobWorker<PublishJobs>(
    new Worker(new URL('./publish.worker.ts', import.meta.url), { type: 'module' }),
  )
  onScopeDispose(() => worker.end())
  return async <Result>(job: Job<PublishJobs, Result>): Promise<Result | InputError | null> => {
    try {
      return await worker.run(job)
    } catch (error) {
      if (error === undefined || error instanceof InputError) return error ?? null
      throw error
    }
  }
}

/** Judges each chosen level once, one after another, for as long as the dialog is open. */
export function usePrepared(chosen: Ref<readonly LevelDocument[]>) {
  const outcomes = shallowReactive(new Map<LevelDocument, Outcome>())
  const inWorker = usePublishWorker()
  let isWorking = false
  async function workOn(): Promise<void> {
    const next = chosen.value.find((document) => !outcomes.has(document))
    if (isWorking || !next) return
    isWorking = true
    const outcome = await inWorker((jobs) => jobs.prepare(levelToData(next.level)))
    if (!outcome) return
    outcomes.set(next, outcome)
    isWorking = false
    return workOn()
  }
  watch(chosen, workOn, { immediate: true })
  return outcomes
}

/** Judges a game's levels in order, each with what can be carried into it. The list grows meanwhile. */
export function usePreparedGame({ levels, carry }: StoredGame): readonly Outcome[] {
  const outcomes = shallowReactive<Outcome[]>([])
  const inWorker = usePublishWorker()
  async function work(): Promise<void> {
    const limit = new TimeLimit(usualSeconds(levels.length))
    const damagedAt = levels.findIndex(({ level }) => !level)
    const reached = carry.length === 0 ? [] : damagedAt < 0 ? levels : levels.slice(0, damagedAt)
    const data = reached.map(({ level }) => levelToData(level!))
    const carryings = await inWorker((jobs) => jobs.findCarryings(data, carry, limit.left / 2))
    if (!carryings) return
    for (const entry of levels) {
      const seconds = limit.shareOf(levels.length - outcomes.length)
      const carrying = Array.isArray(carryings) ? carryings[outcomes.length] : undefined
      const outcome = entry.level
        ? await inWorker((jobs) => jobs.prepare(levelToData(entry.level), { seconds, carrying }))
        : new InputError(entry.problem)
      if (!outcome) return
      outcomes.push(
        entry.level && isPrepared(outcome) ? { ...outcome, intro: entry.intro } : outcome,
      )
    }
  }
  void work()
  return outcomes
}
