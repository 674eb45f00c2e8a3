import { atOnce, type Work } from '#core/work'
import type { Job } from '../../workspace/background/job-worker'
import { inSlices } from '../../workspace/background/slices'
import { isLarge } from '../../workspace/background/work-size'
import { WorkerPool } from '../../workspace/background/worker-pool'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { underWay } from '../../workspace/documents/under-way'
import { divertUndo } from '../../workspace/documents/undo-target'
import { withProgress } from '../../files/work/tasks'
import { notify } from '../../ui/notices'
import type { EditJobs } from './edit.worker'

const pool = new WorkerPool<EditJobs>(
  () => new Worker(new URL('./edit.worker.ts', import.meta.url), { type: 'module' }),
)

// The last thing done is the edit that has not yet arrived.
divertUndo((document) =>
  underWay.has(document) ? { undo: underWay.get(document)!.stop, redo: null } : null,
)

/**
 * Works something out from a tab's level, with a progress bar and Cancel, and hands it to `finish`.
 * It would not fit a level that has changed since, so any edit cancels it.
 */
async function workOut<Result>(
  document: LevelDocument,
  label: string,
  work: (signal: AbortSignal) => Promise<Result>,
  finish: (result: Result) => void,
): Promise<void> {
  const earlier = underWay.get(document)
  if (earlier) return notify(`Not done: ${earlier.label.toLowerCase()} is still under way.`)
  const stopper = new AbortController()
  const stop = () => stopper.abort()
  const stopListening = document.onChanges(() => {
    if (!stopper.signal.aborted) notify(`${label} was canceled, because the level changed.`)
    stop()
  })
  let end!: () => void
  underWay.set(document, { label, stop, over: new Promise((resolve) => (end = resolve)) })
  let result: Result | void
  try {
    result = await withProgress(label, ({ signal }) => {
      signal.addEventListener('abort', stop)
      return work(stopper.signal).catch((error) => {
        if (!stopper.signal.aborted) throw error
      })
    })
  } finally {
    stopListening()
    underWay.delete(document)
    // Those who wait go on only after the rest of this function.
    end()
  }
  if (stopper.signal.aborted || !document.scope.active) return
  // A drag that began meanwhile took hold of the level as it was.
  const canvas = useCanvas()
  if (canvas.drag?.input.document === document) canvas.cancelGesture()
  finish(result as Result)
}

/** For a pass over the grid that cannot pause. */
export const editInWorker = <Result>(
  document: LevelDocument,
  label: string,
  job: Job<EditJobs, Result>,
  finish: (result: Result) => void,
): Promise<void> =>
  workOut(
    document,
    label,
    (signal) => pool.lend(document, 1, ([worker]) => worker.runUntil(signal, job)),
    finish,
  )

export interface PacedWork<Result> {
  /** What the progress bar calls it, such as "Moving". */
  readonly doing: string
  readonly size: number
  readonly work: Work<Result>
}

/** Small work is finished when this returns. Large work is done in slices, and gives a promise. */
export function pace<Result>(
  document: LevelDocument,
  { doing, size, work }: PacedWork<Result>,
  finish: (result: Result) => void,
): Promise<void> | void {
  if (!isLarge(size)) return finish(atOnce(work))
  return workOut(document, doing, (signal) => inSlices(work, signal), finish)
}
