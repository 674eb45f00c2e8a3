import type { Work } from '#core/work'

const SLICE_MILLISECONDS = 10
const LONGEST_FRAME_MILLISECONDS = 50

/** Unlike a timer's, a message's task is not held back in a hidden window. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(null)
  }).finally(() => port1.close())
}

/** A hidden window has no frames. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve)
    setTimeout(resolve, LONGEST_FRAME_MILLISECONDS)
  })

/** Does `work` between frames and input. What comes before and after it has a task of its own. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  let step: IteratorResult<void, Result> | undefined
  // What led up to it, such as a panel that opens, is not left for the frame that shows the result.
  await nextFrame()
  for (;;) {
    await nextTask()
    signal?.throwIfAborted()
    if (step?.done) return step.value
    const end = performance.now() + SLICE_MILLISECONDS
    do step = work.next()
    while (!step.done && performance.now() < end)
  }
}

/** For a preview, which nobody waits for. Gives the function that gives it up. */
export function inBackground<Result>(
  work: Work<Result>,
  finish?: (result: Result) => void,
): () => void {
  const stopper = new AbortController()
  inSlices(work, stopper.signal).then(
    finish,
    (error) => stopper.signal.aborted || reportError(error),
  )
  return () => stopper.abort()
}
