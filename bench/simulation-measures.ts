// One thread: against flocc, for each behavior, and on a level at the limits.
import { deepStrictEqual } from 'node:assert'
import { Exit } from '#core/level/exit'
import { BEHAVIORS } from '#core/level/hero'
import type { Level } from '#core/level/level'
import { levelToData } from '#core/level/level-data'
import { LIMITS } from '#core/limits'
import { runBatch } from '#core/simulation/batch/run-batch'
import { BatchRunner } from '#core/simulation/batch/runner'
import { Simulation } from '#core/simulation/simulation'
import { Timeline } from '#core/simulation/timeline/timeline'
import { bestTimes, figure, medianTime, report, reportRatio } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'
import { FloccModel } from './simulation-flocc'

const batch = async (level: Level, runs: number) =>
  (await runBatch(level, { runs, seed: 1, countCells: true }))!

/** Hero-steps a second, not counting its set-up. Throws unless it plays the same runs as ours. */
async function floccRate(level: Level, runs: number): Promise<number> {
  const model = new FloccModel(level)
  let milliseconds = 0
  for (let run = 0; run < runs; run++) {
    const play = model.prepare(1 + run)
    const start = performance.now()
    play()
    milliseconds += performance.now() - start
  }
  const { heroSteps, gold, cells } = await batch(level, runs)
  deepStrictEqual(
    [model.heroSteps, model.goldHeld / runs, Float64Array.from(model.visits)],
    [heroSteps, gold.mean, cells!.visits],
  )
  return (1000 * heroSteps) / milliseconds
}

/** Hero-steps a second, with all of a batch's statistics, and likewise not counting set-up. */
async function ourRate(level: Level, runs: number): Promise<number> {
  const runner = new BatchRunner()
  runner.load({ level: levelToData(level), seed: 1, countsCells: true, writesCsv: false })
  const { tally } = (await runner.play(0, runs))!
  const [milliseconds] = await bestTimes([() => runner.play(0, runs)], 3)
  return (1000 * tally.heroSteps) / milliseconds
}

/** The best of each side, which take turns. */
async function againstFlocc(
  name: string,
  level: Level,
  [ourRuns, floccRuns, rounds]: number[],
  goal: number,
) {
  let [ours, theirs] = [0, 0]
  for (let round = 0; round < rounds; round++) {
    ours = Math.max(ours, await ourRate(level, ourRuns))
    theirs = Math.max(theirs, await floccRate(level, floccRuns))
  }
  const detail = `${figure(ours / 1e6)} against ${figure(theirs / 1e6)} million hero-steps a second`
  reportRatio(`${name}, random heroes, against flocc`, ours / theirs, { atLeast: goal }, detail)
}

await againstFlocc('the dungeon', benchmarkDungeon(), [2000, 50, 7], 100)
const crowded = benchmarkDungeon({ side: 1024, heroes: 10_000, monsters: 50_000 })
await againstFlocc('1024×1024, 10,000 heroes, 50,000 monsters, one run', crowded, [1, 1, 1], 50)

for (const behavior of BEHAVIORS.filter((behavior) => behavior !== 'expert')) {
  const level = benchmarkDungeon({ behavior })
  // Without an exit a runner would only wander.
  if (behavior === 'runner') level.exits = [new Exit(level.monsters[0].x, level.monsters[0].y)]
  const runs = behavior === 'runner' ? 20_000 : 500
  const milliseconds = await medianTime(() => batch(level, runs), 3)
  report(
    `${behavior} heroes on the dungeon`,
    `${figure((1000 * runs) / milliseconds)} runs a second`,
  )
}

const endless = benchmarkDungeon({ monsters: 0 })
endless.rules = { ...endless.rules, maxTurns: 1_000_000 }
const timeline = new Timeline(endless, 1)
timeline.explore()
let turn = 0
const seeking = await medianTime(() => timeline.seek((turn = (turn + 618_034) % 1e6)), 100)
report(`a jump in a run of ${figure(timeline.explored)} turns`, `${figure(seeking)} ms`)

const largest = benchmarkDungeon({
  side: LIMITS.side.max,
  heroes: LIMITS.things,
  monsters: LIMITS.things,
})
const start = performance.now()
new Simulation(largest, 1).run()
const atLimits = performance.now() - start
report('4096×4096, 100,000 heroes and monsters, 1,000 turns', `${figure(atLimits / 1000)} s`)
