import { problem, type Problem } from '../analysis/checks/problem'
import type { Level } from '../level/level'
import { isPlayed } from '../level/target'
import { isPlayerFailure } from '../players/compare'
import type { BatchOptions } from '../simulation/batch/run-batch'
import { parOf } from './par'
import { describeStanding, exactly, standingOf } from './standing'
import { Trials } from './trials'

const RUNS = { first: 20, least: 200, most: 10_000 }
const STEPS = 20_000_000

/** A warning for each of the level's targets that is missed. The seeds are fixed, and so is the answer. */
export async function checkTargets(
  level: Level,
  { workers, signal }: Pick<BatchOptions, 'workers' | 'signal'> = {},
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const target of level.targets.filter((one) => !isPlayed(one))) {
    const { script, failure } = parOf(level, { signal })
    const standing = standingOf(target, exactly(script?.length ?? 0))
    if (failure) problems.push(problem('target-missed', `the par has a target, but ${failure}`))
    else if (!standing.isMet) problems.push(problem('target-missed', describeStanding(standing)))
  }
  const played = level.targets.filter(isPlayed)
  for (const name of new Set(played.map(({ player }) => player))) {
    const targets = played.filter(({ player }) => player === name)
    try {
      const trials = new Trials(targets, level.players, workers)
      const play = async (runs: number) =>
        (await trials.play([{ level, runs, seed: 1 }], signal))?.[0]
      const first = await play(RUNS.first)
      const worth = first ? trials.runsWorth(STEPS, level, first) : 0
      const reports = await play(Math.max(RUNS.least, Math.min(RUNS.most, worth)))
      for (const standing of reports ? trials.standings(reports) : []) {
        if (!standing.isMet) problems.push(problem('target-missed', describeStanding(standing)))
      }
    } catch (error) {
      if (!isPlayerFailure(error)) throw error
      problems.push(problem('target-missed', `${name} has a target, but ${error.message}`))
    }
  }
  return problems
}
