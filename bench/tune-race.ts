import type { Level } from '#core/level/level'
import { Random } from '#core/random'
import { tuneLevel } from '#core/tune/tune'
import { withTweaks } from '#core/tune/tweak'
import { cpuNow } from './measure'
import { isWinnable, ratesOf, redrawn, tuneCase, type TuneCase } from './tune-cases'

/** Of each player on each level that random search draws. */
const RUNS_A_DRAW = 500
/** Both are judged on seeds that neither has played. */
const JUDGING = { runs: 10_000, seed: 3e9 }

/** A cap as `--seconds 30` is, but by CPU time. The rest is for the fresh seeds. */
const SEARCH_SECONDS = 24

const worstMiss = ({ targets }: TuneCase, rates: readonly number[]): number =>
  Math.max(...targets.map(({ value }, index) => Math.abs(rates[index] - value)))

/** It draws numbers just as the twin's were drawn, and keeps the best level that can be won. */
async function randomSearch(problem: TuneCase, runs: number, seed: number): Promise<Level> {
  const random = new Random(seed)
  let [best, least] = [problem.level, Infinity]
  for (let spent = 0; spent < runs; spent += RUNS_A_DRAW * problem.targets.length) {
    let level = redrawn(problem.level, random)
    while (!isWinnable(level)) level = redrawn(problem.level, random)
    const miss = worstMiss(problem, await ratesOf({ ...problem, level }, RUNS_A_DRAW, seed))
    if (miss < least) [best, least] = [level, miss]
  }
  return best
}

async function judged(problem: TuneCase, level: Level) {
  const rates = await ratesOf({ ...problem, level }, JUDGING.runs, JUDGING.seed)
  const { monsters, heroes } = problem.level
  const changes =
    monsters.filter(({ damage }, index) => damage !== level.monsters[index].damage).length +
    Number(heroes[0].health !== level.heroes[0].health)
  return { miss: worstMiss(problem, rates), changes }
}

/** The tuner on one thread, with its usual budget, and then random search with as many runs. */
export async function raceOn(index: number) {
  const problem = await tuneCase(index)
  const seed = 1000 + index
  const started = cpuNow()
  const secondsSpent = () => (cpuNow() - started) / 1000
  const stopper = new AbortController()
  const { results, runs } = (await tuneLevel(problem.level, {
    targets: problem.targets,
    seed,
    enough: stopper.signal,
    onProgress: () => secondsSpent() > SEARCH_SECONDS && stopper.abort(),
  }))!
  const seconds = secondsSpent()
  return {
    players: problem.targets.map(({ player }) => player),
    seconds,
    runs,
    offered: results.filter(({ isMet }) => isMet).length,
    tuner: await judged(problem, withTweaks(problem.level, results[0].changes)),
    random: await judged(problem, await randomSearch(problem, runs, seed)),
  }
}
