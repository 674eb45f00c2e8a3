// The solver's goals, on levels made from seeds. Whole processes are timed by CPU, as they ship.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { reviewLevel } from '#core/analysis/check'
import { solve, type Solution } from '#core/analysis/solver/solve'
import { readLevel, writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { PROJECT_FOLDER } from '../scripts/project'
import { figure, percentile, report } from './measure'
import { keyMaze, tower } from './solver-levels'

const CLI = join(PROJECT_FOLDER, 'out/cli/mazewright.js')
const SAMPLES = join(PROJECT_FOLDER, 'resources/samples')
const REPORT_USE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

function solveAsCommand(level: Level, seconds: number) {
  const args = ['--import', REPORT_USE, CLI, 'solve', '-', '--json', '--seconds', String(seconds)]
  const { stdout, stderr } = spawnSync(process.execPath, args, { input: writeLevel(level).bytes })
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr))
  const solution: Solution = JSON.parse(String(stdout))
  return { solution, seconds: (userCPUTime + systemCPUTime) / 1e6, mebibytes: maxRSS / 1024 }
}

function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1e6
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
  const { solution, seconds } = solveAsCommand(level, limit)
  return solution.proven ? seconds : Infinity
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

const long = solveAsCommand(tower(1, 10), 60)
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
