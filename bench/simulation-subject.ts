// What is timed against releases. This file is built in their trees too.
import { readLevel } from '#core/formats/index'
import { levelToData } from '#core/level/level-data'
import { BatchRunner } from '#core/simulation/batch/runner'

/** Gives a function that plays a whole batch of a level file: set-up, statistics and all. */
export function prepareBatch(file: Uint8Array, runs: number) {
  const level = levelToData(readLevel(file).level)
  return async () => {
    const runner = new BatchRunner()
    await runner.load({ level, seed: 1, runsEach: runs, countsCells: true, writesCsv: false })
    const { tally, counts } = (await runner.play(0, runs))!
    const visits = new Float64Array(level.width * level.height)
    counts!.cells.forEach((cell, at) => (visits[cell] += counts!.visits[at]))
    return { heroSteps: tally.heroSteps, fates: tally.fates, visits }
  }
}
