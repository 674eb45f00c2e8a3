import { wrap, type Endpoint } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { LIMITS, refuse, wholeNumberProblem } from '../limits'
import { BatchRunner, type BatchWorker } from '../simulation/batch/runner'
import { nodeThreads } from './node-threads'

/** batch-thread.ts, as the library's build bundles it. */
declare const BATCH_THREAD_SOURCE: string

function startThread(onError: (error: unknown) => void): { endpoint: Endpoint; end(): unknown } {
  const [node, source] = [nodeThreads(), BATCH_THREAD_SOURCE]
  if (node) {
    const thread = new node.Worker(source, { eval: true })
    thread.on('error', onError)
    return { endpoint: nodeEndpoint(thread), end: () => thread.terminate() }
  }
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
  const thread = new Worker(url)
  thread.onerror = ({ message }) => onError(new Error(message || 'a worker could not be started'))
  return { endpoint: thread, end: () => (thread.terminate(), URL.revokeObjectURL(url)) }
}

export interface WorkOptions {
  /** How many threads play the runs. With 1, the default, this one does. The result is the same. */
  workers?: number
  /** Aborting it rejects the promise, with its reason. */
  signal?: AbortSignal
}

/** Lends threads to `work`, which gives null if it is aborted. */
export async function withThreads<Result>(
  { workers: count = 1, signal }: WorkOptions,
  work: (workers: BatchWorker[]) => Promise<Result | null>,
): Promise<Result> {
  refuse(wholeNumberProblem('the number of workers', count, LIMITS.workers))
  let onError!: (error: unknown) => void
  const crash = new Promise<never>((_, reject) => (onError = reject))
  const threads = Array.from({ length: count > 1 ? count : 0 }, () => startThread(onError))
  const workers = threads.map(({ endpoint }) => wrap<BatchRunner>(endpoint))
  try {
    const result = await Promise.race([work(count > 1 ? workers : [new BatchRunner()]), crash])
    signal?.throwIfAborted()
    if (result === null) throw new RangeError('this player has no runs on this level')
    return result
  } finally {
    await Promise.all(threads.map(({ end }) => end()))
  }
}
