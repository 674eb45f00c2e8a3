// The solver's goals, on levels made from seeds. Whole processes are timed by CPU, as they ship.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { reviewLevel } from '#core/analysis/check'
import { solve, type Solution } from '#core/analysis/solver/solve'
import { readLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { PROJECT_FOLDER } from '../scripts/project'
import { runCommand } from './command'
import { cpuNow, figure, percentile, report } from './measure'
import { keyMaze, tower } from './solver-levels'

const SAMPLES = join(PROJECT_FOLDER, 'resources/samples')
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

function cpuSeconds(work: () => unknown): number {
  const before = cpuNow()
  work()
  return (cpuNow() - before) / 1000
}

/** A time of `Infinity` is a level on which it was not done at all. */
function reportGoal(measure: string, times: number[], goal: number): void {
  const met = times.filter((time) => time < goal).length
  const [median, worst] = [0.5, 1].map((share) => percentile(times, share))
  const said = (time: number) => (time < Infinity ? `${figure(time)} s` : 'not done')
  report(
    measure,
    `${met} of ${times.length} within ${goal} s (median ${said(median)}, worst ${said(worst)})`,
  )
}

function timeToProve(level: Level, limit: number): number {
  const { json, seconds } = runCommand('solve', level, '--seconds', limit)
  return JSON.parse(json).proven ? seconds : Infinity
}

for (const [shape, algorithm, loops] of [
  ['long corridors', 'backtracker', 0],
  ['short branches', 'prim', 0],
  ['corridors with 40 loops', 'backtracker', 40],
  ['branches with 200 loops', 'kruskal', 200],
  ['rooms', 'rooms', 0],
  ['caves', 'caves', 0],
] as const) {
  const times = seeds(5).map((seed) => timeToProve(keyMaze(seed, algorithm, loops), 10))
  reportGoal(`26 keys in 81 × 81 ${shape}, proven`, times, 2)
}

reportGoal(
  'a floor of duels, all proven',
  seeds(10).map((seed) => timeToProve(tower(seed, 1), 20)),
  20,
)

const firstWins = seeds(10).map((seed) => {
  const level = tower(seed, 10)
  const control = new AbortController()
  const onProgress = ({ exit }: Solution) => exit && control.abort()
  const seconds = cpuSeconds(() =>
    solve(level, { seconds: 20, signal: control.signal, onProgress }),
  )
  return control.signal.aborted ? seconds : Infinity
})
reportGoal("ten floors on a greedy player's health, a first win", firstWins, 20)

const long = runCommand('solve', tower(1, 10), '--seconds', 60)
report(
  'ten floors with --seconds 60',
  `${figure(long.seconds)} s of CPU, ${figure(long.mebibytes)} MiB at most`,
)

const levelFiles = readdirSync(SAMPLES).filter((file) => file.endsWith('.mazewright'))
const verdicts = levelFiles.map((file) => {
  const { level } = readLevel(readFileSync(join(SAMPLES, file)))
  let isFinal = false
  const seconds = cpuSeconds(() => ({ isFinal } = reviewLevel(level)))
  return isFinal ? seconds : Infinity
})
reportGoal('the samples, all checks and verdicts', verdicts, 0.25)
