import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { Option } from 'commander'
import { InputError } from '#core/input-error'
import type { Player } from '#core/level/player'
import { LIMITS } from '#core/limits'
import { BatchRunner, type BatchWorker } from '#core/simulation/batch/runner'
import { counted } from '#core/wording'
import { seconds, secondsLeftOf, wholeNumber } from './arguments'
import { servePrograms } from './programs/conversation'

/** Each worker holds a copy of the level, so a machine with many cores does not get one for each. */
const MOST_DEFAULT_WORKERS = 8

export const workersOption = (): Option =>
  new Option('--workers <count>', 'how many threads')
    .argParser(wholeNumber(LIMITS.workers))
    .default(Math.min(availableParallelism(), MOST_DEFAULT_WORKERS), 'one a core, up to 8')

/** Programs play one at a time, so that none is late with its answer because of another. */
export const threadsFor = (players: readonly (Player | null)[], wanted: number): number =>
  players.some((player) => player?.kind === 'program') ? 1 : wanted

export const secondsOption = (): Option =>
  new Option('--seconds <seconds>', 'give up when the command has taken this long').argParser(
    seconds,
  )

/** A thread that runs `workers/NAME.ts`. Once it has failed or is stopped, so has every call. */
class Thread<Jobs> {
  readonly jobs: Jobs
  private readonly programs = servePrograms()
  private readonly worker: Worker
  private readonly waiting = new Set<(error: unknown) => void>()
  private error: unknown

  constructor(name: string) {
    const { line } = this.programs
    const url = new URL(/* @vite-ignore */ `workers/${name}.js`, import.meta.url)
    this.worker = new Worker(url, { workerData: line, transferList: [line.port] })
    this.worker.on('error', (error) => this.stop(error))
    const remote = wrap<Record<string, (...values: unknown[]) => unknown>>(
      nodeEndpoint(this.worker),
    )
    const methodOf =
      (_: object, method: string) =>
      (...values: unknown[]) =>
        new Promise((resolve, reject) => {
          if (this.error) throw this.error
          this.waiting.add(reject)
          void remote[method](...values)
            .then(resolve, reject)
            .finally(() => this.waiting.delete(reject))
        })
    this.jobs = new Proxy({}, { get: methodOf }) as Jobs
  }

  stop(error: unknown): void {
    this.error ??= error
    for (const reject of this.waiting) reject(error)
  }

  async end(): Promise<void> {
    await this.worker.terminate()
    await this.programs.close(!this.error)
  }
}

/**
 * Lends `count` threads for any number of batches. A single one is this thread, which saves a start,
 * but for a student's code: a turn of that could not be cut short here.
 */
export async function withBatchThreads<Result>(
  count: number,
  work: (workers: BatchWorker[]) => Promise<Result>,
  seconds?: number,
): Promise<Result> {
  if (count > 1 || seconds !== undefined) return withThreads('batch', count, work, seconds)
  const here = new BatchRunner()
  let thread: Thread<BatchWorker> | undefined
  let used: BatchWorker = here
  const worker: BatchWorker = {
    load(job) {
      used = job.choosers === undefined ? here : (thread ??= new Thread('batch')).jobs
      return used.load(job)
    },
    play: (firstRun, runs) => used.play(firstRun, runs),
    cancel: () => used.cancel(),
  }
  return work([worker]).finally(() => thread?.end())
}

/**
 * Lends `count` threads that run `workers/NAME.ts`, whose methods must all give promises. The work
 * fails with an InputError `seconds` after the command's start.
 */
export async function withThreads<Jobs, Result>(
  name: string,
  count: number,
  work: (workers: Jobs[]) => Promise<Result>,
  seconds?: number,
): Promise<Result> {
  const threads = Array.from({ length: count }, () => new Thread<Jobs>(name))
  // No InputError, which would be taken for the failure of one player.
  const late = new Error()
  const giveUp = () => threads.forEach((thread) => thread.stop(late))
  const timer =
    seconds === undefined ? undefined : setTimeout(giveUp, 1000 * secondsLeftOf(seconds))
  try {
    return await work(threads.map(({ jobs }) => jobs))
  } catch (error) {
    if (error !== late) throw error
    throw new InputError(
      `it was not finished in ${counted(seconds!, 'second')}; give more --seconds`,
    )
  } finally {
    clearTimeout(timer)
    await Promise.all(threads.map((thread) => thread.end()))
  }
}
