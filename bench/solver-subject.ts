// What of the solver is timed against a release. This file is built in its tree too.
import { reviewLevel } from '#core/analysis/check'
import { solve } from '#core/analysis/solver/solve'
import { readLevel } from '#core/formats/index'

/** Gives a function that checks and solves each of these level files. */
export function prepareSolving(files: Uint8Array[]) {
  const levels = files.map((file) => readLevel(file).level)
  return () =>
    levels.map((level) => {
      const { winnable } = reviewLevel(level).judgment!.verdict
      const { exit, haul, shortest, proven } = solve(level, { seconds: 60 })
      return [winnable, proven, exit?.health, haul?.gold, shortest?.turns]
    })
}
