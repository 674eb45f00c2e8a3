import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import type { Level } from '#core/level/level'
import type { BatchReport } from '#core/simulation/batch/report'
import { runBatch, type BatchOptions } from '#core/simulation/batch/run-batch'
import type { BatchRunner } from '#core/simulation/batch/runner'
import { workerUrl } from './worker-url'

/** Runs a batch to its end on `count` threads. A single one is this thread, which saves a start. */
export async function runBatchOnThreads(
  level: Level,
  count: number,
  options: Omit<BatchOptions, 'workers' | 'signal'>,
): Promise<BatchReport> {
  if (count === 1) return (await runBatch(level, options))!
  const threads = Array.from({ length: count }, () => new Worker(workerUrl('batch')))
  const workers = threads.map((thread) => wrap<BatchRunner>(nodeEndpoint(thread)))
  const crash = new Promise<never>((_, reject) => {
    for (const thread of threads) thread.on('error', reject)
  })
  try {
    return (await Promise.race([runBatch(level, { ...options, workers }), crash]))!
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()))
  }
}
