import { MOVES } from '../maze/move'
import { Random } from '../random'
import { seedOfDraws, type Brain } from './brain'
import { Fault, MOVES_IN_WORDS } from './failure'
import type { ViewSource } from './view'

/** As resources/strategies/strategy.d.ts describes it. */
export type Strategy = (
  view: ReturnType<ViewSource['whole']> & { mark(...mark: unknown[]): void },
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  memory: Record<string, any>,
  random: () => number,
) => string

const mark = (): void => {}

/** A caller's own function, with no sandbox: it is given what a strategy is, and draws the same. */
export function functionBrain(strategy: Strategy): Brain {
  const random = new Random(0)
  const draw = () => random.fraction()
  let memory = {}
  return {
    start(seed) {
      random.reseed(seedOfDraws(seed))
      memory = {}
    },
    think(view) {
      const move: unknown = strategy({ ...view.whole(), mark }, memory, draw)
      const known = MOVES.find((it) => it === move)
      if (known) return known
      const shown = move instanceof Promise ? 'a promise' : JSON.stringify(move)
      throw new Fault(`it returned ${shown}; ${MOVES_IN_WORDS}`)
    },
  }
}
