import { groupBy } from '../groups'
import { clamp } from '../clamp'
import { checkLevel } from '../analysis/check'
import { problem, type Problem } from '../analysis/checks/problem'
import { TimeLimit } from '../analysis/time-limit'
import type { Level } from '../level/level'
import { isPlayed, type Target } from '../level/target'
import { isPlayerFailure } from '../players/compare'
import { exactly } from '../simulation/batch/estimates'
import type { BatchOptions } from '../simulation/batch/run-batch'
import { Deadline } from './deadline'
import { parOf } from './par'
import { describeStanding, standingOf, type Standing } from './standing'
import { Trials } from './trials'

const RUNS = { first: 20, least: 200, most: 10_000 }
const STEPS = 20_000_000

export interface TargetCheckOptions extends Pick<BatchOptions, 'workers' | 'signal'> {
  /** For all of the check. With 0, no target is played. */
  seconds?: number
}

/** A level's design problems, errors first, and then the targets that it misses. */
export async function checkWithTargets(level: Level, options: TargetCheckOptions = {}) {
  const { seconds, signal } = options
  const limit = new TimeLimit(seconds ?? Infinity)
  const parts = level.targets.length > 0 ? 2 : 1
  const problems = checkLevel(level, { seconds: seconds && seconds / parts, signal })
  return [...problems, ...(await checkTargets(level, { ...options, seconds: limit.left }))]
}

/** A warning for each of the level's targets that is missed. The seeds are fixed, and so is the answer. */
export async function checkTargets(
  level: Level,
  options: TargetCheckOptions = {},
): Promise<Problem[]> {
  const limit = new TimeLimit(options.seconds ?? Infinity)
  const groups = groupBy(level.targets, (target) => (isPlayed(target) ? target.player : 'the par'))
  const problems: Problem[] = []
  for (const [index, [name, targets]] of [...groups].entries()) {
    const seconds = options.seconds === 0 ? 0 : limit.shareOf(groups.size - index)
    const measure = isPlayed(targets[0]) ? play : measurePar
    const found = seconds > 0 ? await measure(level, targets, { ...options, seconds }) : null
    if (found === null)
      problems.push(problem('undecided', `${name} has a target, but the time ran out first`))
    else if (typeof found === 'string')
      problems.push(problem('target-missed', `${name} has a target, but ${found}`))
    else
      for (const standing of found.filter(({ isMet }) => !isMet))
        problems.push(problem('target-missed', describeStanding(standing)))
  }
  return problems
}

/** A text says why there are none. Null if the time ran out. */
type Measured = Standing[] | string | null

function measurePar(level: Level, targets: Target[], options: TargetCheckOptions): Measured {
  const { script, failure, isLate } = parOf(level, options)
  if (failure) return isLate ? null : failure
  return targets.map((target) => standingOf(target, exactly(script!.length)))
}

async function play(
  level: Level,
  targets: Target[],
  options: TargetCheckOptions,
): Promise<Measured> {
  const deadline = new Deadline(options)
  try {
    const trials = new Trials(targets, level.players, options.workers)
    const batch = async (runs: number) =>
      (await trials.play([{ level, runs, seed: 1 }], deadline.lastSignal))?.[0]
    const first = await batch(RUNS.first)
    if (!first) return null
    const worth = trials.runsWorth(STEPS, level, first)
    const reports = await batch(clamp(worth, RUNS.least, RUNS.most))
    return reports ? trials.standings(reports) : null
  } catch (error) {
    if (!isPlayerFailure(error)) throw error
    return error.message
  } finally {
    deadline.dispose()
  }
}
