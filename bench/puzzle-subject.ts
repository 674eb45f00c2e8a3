// The search over the engine, with nothing to guide or end it.
import { Budget } from '#core/analysis/budget'
import { BestFirst, type Goal } from '#core/analysis/solver/engine/best-first'
import { withMoves } from '#core/analysis/solver/engine/open-search'
import type { Level } from '#core/level/level'
import { Board } from '#core/simulation/state/board'
import { atOnce } from '#core/work'
import { bestTimes, figure, report } from './measure'
import { guardedHalls } from './puzzle-levels'

export { reviewLevel } from '#core/analysis/check'
export { gatedRoom, guardedHalls } from './puzzle-levels'

const EVERY_STATE: Goal = {
  countsTurns: true,
  isSettled: false,
  rank: (turns) => turns,
  isRecord: () => false,
  report() {},
}

/** How many different states a hero can get into, and the turns played to find them. */
function countStates(level: Level): { states: number; turns: number } {
  const board = new Board(level)
  const options = { walks: 'any', luck: { rolls: 'worst', steps: 'seeded' } } as const
  return atOnce(
    withMoves(board, options, new Budget(), function* (moves, memory) {
      const search = new BestFirst(moves, EVERY_STATE)
      yield* search.run(memory)
      return { states: search.size, turns: moves.run.turnsPlayed }
    }),
  )!
}

export async function reportStates(when: string, seeds: number[]): Promise<void> {
  const halls = seeds.map((seed) => guardedHalls(seed, 'patrol', 4))
  let counts: { states: number; turns: number }[] = []
  const [time] = await bestTimes([() => (counts = halls.map(countStates))], 5)
  const rateOf = (what: 'states' | 'turns') =>
    figure(counts.reduce((sum, count) => sum + count[what], 0) / time / 1000)
  report(
    `every state of 15 × 15 with four patrols, ${when}`,
    `${rateOf('states')} million different states a second, from ${rateOf('turns')} million turns`,
  )
}
