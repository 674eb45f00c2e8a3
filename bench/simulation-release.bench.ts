// Batches on one thread against the first release, which is built from the history for it.
// Arguments, if any, pick the measures whose names hold them.
import { deepStrictEqual } from 'node:assert'
import { copyFileSync } from 'node:fs'
import { writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { figure, percentile, report, reportRatio } from './measure'
import { bundle, scratchFolder, sourcesOf } from './simulation-bundle'
import { benchmarkDungeon } from './simulation-dungeon'
import { cautiousInHall, collectorsInHall, furnishedDungeon } from './simulation-levels'

const RELEASE = '684785c'
const ROUNDS = Number(process.env.ROUNDS ?? 5)
const SUBJECT = new URL('simulation-subject.ts', import.meta.url)

/** Null where there is no git, or the history does not reach back so far. */
async function buildRelease(): Promise<string | null> {
  const tree = sourcesOf(RELEASE)
  if (!tree) return null
  copyFileSync(SUBJECT, new URL('subject.ts', tree))
  return bundle(new URL('subject.ts', tree), scratchFolder('release-bench'))
}

const ours = await bundle(SUBJECT, scratchFolder('current-bench'))
const released = await buildRelease()
if (!released) report(`release ${RELEASE}`, 'not in the history here, so what needs it is skipped')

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
    for (const batch of batches) {
      const before = process.cpuUsage()
      await batch.play()
      const { user, system } = process.cpuUsage(before)
      batch.times.push((user + system) / 1000)
    }
  }
  const ratios = batches[0].times.map((time, round) => time / batches[1].times[round])
  const median = ratios.indexOf(percentile(ratios, 0.5))
  return batches.map(({ outcome, times }) => ({ outcome, milliseconds: times[median] }))
}

const filters = process.argv.slice(2)
const isWanted = (name: string) =>
  filters.length === 0 || filters.some((part) => name.includes(part))

/** Throws unless both play the very same runs. */
async function againstRelease(name: string, level: Level, runs: number, atLeast: number) {
  if (!released || !isWanted(name)) return
  const [now, then] = await race([ours, level, runs], [released, level, runs])
  deepStrictEqual(now.outcome, then.outcome)
  const times = `${figure(runs)} runs in ${figure(now.milliseconds)} against ${figure(then.milliseconds)} ms`
  reportRatio(
    `${name}, against the release`,
    then.milliseconds / now.milliseconds,
    { atLeast },
    times,
  )
}

async function costOfStep(name: string, [level, usual]: Level[], runs: number, atMost: number) {
  if (!isWanted(name)) return
  const batches = await race([ours, level, runs], [ours, usual, runs])
  const [cost, usualCost] = batches.map(
    (batch) => (1e6 * batch.milliseconds) / batch.outcome.heroSteps,
  )
  reportRatio(name, cost / usualCost, { atMost }, `${figure(cost)} against ${figure(usualCost)} ns`)
}

const SEEKERS = ['collector', 'hunter', 'cautious'] as const
const RUNS = { collector: 2000, hunter: 5000, cautious: 2000, random: 5000, script: 1000 }
const GOALS = { collector: 4, hunter: 4, cautious: 4, random: 1.3, script: 0.9 }

for (const behavior of [...SEEKERS, 'random', 'script'] as const) {
  const level = benchmarkDungeon({ behavior })
  await againstRelease(`${behavior} heroes on the dungeon`, level, RUNS[behavior], GOALS[behavior])
}
await againstRelease(
  'a short batch of collectors',
  benchmarkDungeon({ behavior: 'collector' }),
  100,
  1,
)
await againstRelease('three collectors in a hall', collectorsInHall(3), 2, 10)
for (const count of [3, 50, 800]) {
  const levels = [count, 2].map(collectorsInHall)
  await costOfStep(`a step of ${count} collectors in a hall, against 2`, levels, 10, 2)
}
await costOfStep('a cautious step at health 9, against 10', [9, 10].map(cautiousInHall), 30, 2)
for (const behavior of [...SEEKERS, 'random'] as const) {
  const levels = [furnishedDungeon(behavior), benchmarkDungeon({ behavior })]
  const name = `a ${behavior} step with doors, potions and traps, against none`
  await costOfStep(name, levels, RUNS[behavior], 2)
}
