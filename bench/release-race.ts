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
async function race(...entries: [code: string, levels: Level[], runs: number][]) {
  const batches = []
  for (const [code, levels, runs] of entries) {
    const { prepareBatch }: typeof import('./simulation-subject') = await import(
      `${code}?${copies++}`
    )
    const plays = levels.map((level) => prepareBatch(writeLevel(level, 'level').bytes, runs))
    const play = () => Promise.all(plays.map((playOne) => playOne()))
    batches.push({ play, outcomes: await play(), times: [] as number[] })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const batch of batches) batch.times.push(await cpuTime(batch.play))
  }
  const ratios = batches[0].times.map((time, round) => time / batches[1].times[round])
  const median = ratios.indexOf(percentile(ratios, 0.5))
  return batches.map(({ outcomes, times }) => ({ outcomes, milliseconds: times[median] }))
}

const filters = process.argv.slice(2)
const isWanted = (name: string) =>
  filters.length === 0 || filters.some((part) => name.includes(part))

/** Throws unless both play the very same runs. */
export async function against(
  commit: string,
  name: string,
  levelOrMany: Level | Level[],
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
  const levels = [levelOrMany].flat()
  const [now, then] = await race([await ourCode(), levels, runs], [released, levels, runs])
  deepStrictEqual(now.outcomes, then.outcomes)
  const times = `${figure(runs * levels.length)} runs in ${figure(now.milliseconds)} against ${figure(then.milliseconds)} ms`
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
  const batches = await race([await ourCode(), [level], runs], [await ourCode(), [usual], runs])
  const [cost, usualCost] = batches.map(
    (batch) => (1e6 * batch.milliseconds) / batch.outcomes[0].heroSteps,
  )
  const detail = `${figure(cost)} against ${figure(usualCost)} ns`
  if (atMost) reportRatio(name, cost / usualCost, { atMost }, detail)
  else report(name, `${figure(cost / usualCost)}× (${detail})`)
}
