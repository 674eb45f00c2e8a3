// A player's odds in one level of a game, with what its wins of the level before left it.
import type { Level } from '../level/level'
import type { BehaviorPlayer } from '../level/player'
import { levelAs } from '../players/play-as'
import { Simulation } from '../simulation/simulation'
import { arrivalOf, arriveAt, type Arrival } from './arrival'
import type { Carried } from './game'

export const RUNS_A_LEVEL = 200

export interface LevelOdds {
  /** Of the runs, from 0 to 1. */
  readonly won: number
  /** What each win left the hero with. */
  readonly arrivals: Arrival[]
}

/** The runs take turns with `arrivals`. With none, the hero has the level's own values. */
export function oddsOnArrival(
  level: Level,
  player: BehaviorPlayer,
  carry: readonly Carried[],
  arrivals: readonly Arrival[],
): LevelOdds {
  const cast = levelAs(level, player)
  // Setting a level up costs more than a run, so the seeds are grouped by what is brought.
  const groups = new Map<string, { arrival: Arrival | null; seeds: number[] }>()
  for (let seed = 0; seed < RUNS_A_LEVEL; seed++) {
    const arrival = arrivals[seed % arrivals.length] ?? null
    const key = JSON.stringify(carry.map((one) => arrival?.[one]))
    if (!groups.has(key)) groups.set(key, { arrival, seeds: [] })
    groups.get(key)!.seeds.push(seed)
  }
  const wins: Arrival[] = []
  for (const { arrival, seeds } of groups.values()) {
    const run = new Simulation(arriveAt(cast, carry, arrival), 0)
    for (const seed of seeds) {
      run.reset(seed)
      run.run()
      if (run.hasWon(0)) wins.push(arrivalOf(run.hero(0)))
    }
  }
  return { won: wins.length / RUNS_A_LEVEL, arrivals: carry.length > 0 ? wins : [] }
}
