// Batches on one thread, of this code and of releases, which are built from the history for it.
// A benchmark's arguments, if any, pick the measures whose names hold them.
import { deepStrictEqual } from 'node:assert'
import { writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { cpuTime, figure, percentile, report, reportRatio } from './measure'
import { bundle, inRelease } from './simulation-bundle'

export const [FIRST_RELEASE, LAST_RELEASE] = ['684785c', '118254d']
export const ROUNDS = Number(process.env.ROUNDS ?? 5)
const SUBJECT = new URL('simulation-subject.ts', import.meta.url)

let ours: Promise<string> | undefined
const ourCode = () => (ours ??= bundle(SUBJECT))
const releases = new Map<string, string | null>()

let copies = 0

/**
 * The CPU times of two batches that take turns, each with a copy of the code of its own. A machine's
 * speed drifts, so both are from one round: that whose ratio is the median.
 */
async function race(...entries: [code: string, level: Level, runs: number][]) {
  const batches = []
  for (const [code, level, runs] of entries) {
    const { prepareBatch }: typeof import('./simulation-subject') = await import(
      `${code}?${copies++}`
    )
    const play = prepareBatch(writeLevel(level, 'level').bytes, runs)
    batches.push({ play, outcome: await play(), times: [] as number[] })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const batch of batches) batch.times.push(await cpuTime(batch.play))
  }
  const ratios = batches[0].times.map((time, round) => time / batches[1].times[round])
  const median = ratios.indexOf(percentile(ratios, 0.5))
  return batches.map(({ outcome, times }) => ({ outcome, milliseconds: times[median] }))
}

const filters = process.argv.slice(2)
const isWanted = (name: string) =>
  filters.length === 0 || filters.some((part) => name.includes(part))

/** Throws unless both play the very same runs. */
export async function against(
  commit: string,
  name: string,
  level: Level,
  runs: number,
  atLeast: number,
): Promise<void> {
  if (!isWanted(name)) return
  if (!releases.has(commit)) {
    const subject = inRelease(commit, SUBJECT)
    releases.set(commit, subject && (await bundle(subject)))
  }
  const released = releases.get(commit)
  if (!released) return
  const [now, then] = await race([await ourCode(), level, runs], [released, level, runs])
  deepStrictEqual(now.outcome, then.outcome)
  const times = `${figure(runs)} runs in ${figure(now.milliseconds)} against ${figure(then.milliseconds)} ms`
  const ratio = then.milliseconds / now.milliseconds
  reportRatio(`${name}, against ${commit}`, ratio, { atLeast }, times)
}

/** What a hero's step costs on one level, against another. */
export async function costOfStep(
  name: string,
  [level, usual]: Level[],
  runs: number,
  atMost?: number,
): Promise<void> {
  if (!isWanted(name)) return
  const batches = await race([await ourCode(), level, runs], [await ourCode(), usual, runs])
  const [cost, usualCost] = batches.map(
    (batch) => (1e6 * batch.milliseconds) / batch.outcome.heroSteps,
  )
  const detail = `${figure(cost)} against ${figure(usualCost)} ns`
  if (atMost) reportRatio(name, cost / usualCost, { atMost }, detail)
  else report(name, `${figure(cost / usualCost)}× (${detail})`)
}
