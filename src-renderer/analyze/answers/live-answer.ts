import type { Remote } from 'comlink'
import { computed, proxyRefs, shallowRef } from 'vue'
import { isInSight } from '../../workspace/background/attention'
import { pacedRevision } from '../../workspace/background/pace'
import { watchWork } from '../../workspace/background/watch-work'
import { WorkerPool } from '../../workspace/background/worker-pool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { AnswerJobs } from './answers.worker'

export const answerPool = new WorkerPool<AnswerJobs>(
  () => new Worker(new URL('./answers.worker.ts', import.meta.url), { type: 'module' }),
)

/** What the solver may do after every edit: about a tenth of a second. */
export const GLANCE_WORK = 3_000_000
const PAUSE_MILLISECONDS = 300

/** Long work is canceled by ending its worker, so it waits for a lull in the editing. */
export async function pauseBeforeLongWork(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => {
    setTimeout(resolve, PAUSE_MILLISECONDS)
    signal.addEventListener('abort', resolve)
  })
  signal.throwIfAborted()
}

/** Keeps the answer to `question`, which is plain data or null for none, current through edits. */
export function liveAnswer<Question, Answer>(
  document: LevelDocument,
  question: () => Question | null,
  ask: (jobs: Remote<AnswerJobs>, question: Question) => Promise<Answer>,
  { isLong = false } = {},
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
      if (isLong) await pauseBeforeLongWork(signal)
      const { width, height } = document.level
      const subject = { asked: asked.value, revision: document.revision, size: { width, height } }
      const answer = await answerPool.lend(document, 1, ([worker]) =>
        worker.runUntil(isLong ? signal : undefined, (jobs) => ask(jobs, question()!)),
      )
      last.value = { ...subject, answer }
    },
  )

  return proxyRefs({ last, isStale, status, retry: () => attempts.value++ })
}
