// The search over the engine on levels made from seeds, and the shortcuts against the last release.
import { deepStrictEqual } from 'node:assert'
import { execFileSync } from 'node:child_process'
import { writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { bestTimes, cpuTime, figure, percentile, report, reportRatio } from './measure'
import { LAST_RELEASE } from './release-race'
import { bundle, inRelease } from './simulation-bundle'
import { keyMaze, tower } from './solver-levels'

const FIRST_SEED = Number(process.env.SEED ?? 1001)
const seeds = (count: number) => Array.from({ length: count }, (_, index) => FIRST_SEED + index)

const puzzleCode = await bundle(new URL('puzzle-subject.ts', import.meta.url))
const puzzles: typeof import('./puzzle-subject') = await import(puzzleCode)

for (const [name, make] of [
  ['15 × 15 with four patrols', (seed: number) => puzzles.guardedHalls(seed, 'patrol', 4)],
  ['15 × 15 with a chaser', (seed: number) => puzzles.guardedHalls(seed, 'chase', 1)],
  ['12 × 12 with four blocks, plates and a gate', puzzles.gatedRoom],
] as const) {
  const times: number[] = []
  for (const level of seeds(50).map(make)) {
    let isFinal = false
    const time = await cpuTime(() => ({ isFinal } = puzzles.reviewLevel(level)))
    times.push(isFinal ? time : Infinity)
  }
  const [median, worst] = [0.5, 1].map((share) => figure(percentile(times, share)))
  const met = times.filter((time) => time < 100).length
  report(`${name}, the verdict`, `${met} of 50 in 100 ms (median ${median} ms, worst ${worst} ms)`)
}

await puzzles.reportStates('after those', seeds(50))
const alone = `(await import(${JSON.stringify(puzzleCode)})).reportStates('in a process of its own', [${seeds(50)}])`
execFileSync(process.execPath, ['--input-type=module', '--eval', alone], { stdio: 'inherit' })

const SUBJECT = new URL('solver-subject.ts', import.meta.url)
const released = inRelease(LAST_RELEASE, SUBJECT)
if (released) {
  const solvers: (typeof import('./solver-subject'))[] = [
    await import(await bundle(SUBJECT)),
    await import(await bundle(released)),
  ]
  const race = async (name: string, levels: Level[]) => {
    const files = levels.map((level) => writeLevel(level).bytes)
    const works = solvers.map(({ prepareSolving }) => prepareSolving(files))
    deepStrictEqual(works[0](), works[1]())
    const [now, then] = await bestTimes(works)
    const times = `${figure(now)} against ${figure(then)} ms`
    reportRatio(`${name}, against ${LAST_RELEASE}`, then / now, { atLeast: 0.91 }, times)
  }
  const mazes = (seed: number) => [keyMaze(seed, 'backtracker', 0), keyMaze(seed, 'prim', 0)]
  await race('key mazes, checked and solved', seeds(3).flatMap(mazes))
  await race(
    'floors of duels, checked and solved',
    seeds(30).map((seed) => tower(seed, 1)),
  )
}
