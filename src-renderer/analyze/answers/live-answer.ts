import type { Remote } from 'comlink'
import { computed, proxyRefs, shallowRef } from 'vue'
import { isInSight } from '../../workspace/background/attention'
import { pacedRevision } from '../../workspace/background/pace'
import { watchWork } from '../../workspace/background/watch-work'
import { WorkerPool } from '../../workspace/background/worker-pool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { AnswerJobs } from './answers.worker'

const spawn = () => new Worker(new URL('./answers.worker.ts', import.meta.url), { type: 'module' })

const glancePool = new WorkerPool<AnswerJobs>(spawn)
/** Long work is canceled by ending its worker, so it keeps off those that must answer an edit at once. */
const searchPool = new WorkerPool<AnswerJobs>(spawn)
/** The verdict is always the same worker's, which is never busy with more and has its code compiled. */
export const verdictPool = new WorkerPool<AnswerJobs>(spawn)

type Job<Answer> = (jobs: Remote<AnswerJobs>) => Promise<Answer>

export const glanceAt = <Answer>(
  document: LevelDocument,
  job: Job<Answer>,
  pool = glancePool,
): Promise<Answer> => pool.lend(document, 1, ([worker]) => worker.run(job))

/** What the solver may do after every edit: about a tenth of a second. */
export const GLANCE_WORK = 3_000_000
const PAUSE_MILLISECONDS = 300

/** A new worker takes a while to start, so long work waits for a lull in the editing. */
export async function pauseBeforeLongWork(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, PAUSE_MILLISECONDS)
    signal.addEventListener('abort', resolve)
  })
  signal.throwIfAborted()
}

export async function searchIn<Answer>(
  document: LevelDocument,
  signal: AbortSignal,
  job: Job<Answer>,
): Promise<Answer> {
  await pauseBeforeLongWork(signal)
  return searchPool.lend(document, 1, ([worker]) => worker.runUntil(signal, job))
}

/** Keeps the answer to `question`, which is plain data or null for none, current through edits. */
export function liveAnswer<Question, Answer>(
  document: LevelDocument,
  question: () => Question | null,
  ask: (jobs: Remote<AnswerJobs>, question: Question) => Promise<Answer>,
  { isLong = false, pool = glancePool } = {},
) {
  const paced = pacedRevision(document)
  const asked = computed(() => JSON.stringify(question()))
  const attempts = shallowRef(0)
  const last = shallowRef<{
    answer: Answer
    asked: string
    revision: number
    size: { width: number; height: number }
  } | null>(null)

  const isStale = computed(
    () => last.value?.revision !== document.revision || last.value.asked !== asked.value,
  )
  const isWanted = () => isInSight(document) && paced.value !== null && question() !== null

  const status = watchWork(
    () => (isWanted() ? `${paced.value} ${asked.value} ${attempts.value}` : null),
    async (_, signal) => {
      if (!isStale.value) return
      const job: Job<NonNullable<typeof last.value>> = async (jobs) => {
        const { width, height } = document.level
        const subject = { asked: asked.value, revision: document.revision, size: { width, height } }
        return { ...subject, answer: await ask(jobs, question()!) }
      }
      last.value = await (isLong ? searchIn(document, signal, job) : glanceAt(document, job, pool))
    },
  )

  return proxyRefs({ last, isStale, status, retry: () => attempts.value++ })
}
