// A perfect player's chance, from every outcome of every move.
import type { Level } from '../../../level/level'
import { sideOf } from '../../../maze/move'
import { Bounds } from '../../../simulation/search/bounds'
import { Chances } from '../../../simulation/search/chances'
import { GOES_ON, WON, type Outcome } from '../../../simulation/search/lone-run'
import { HEALTH } from '../../../simulation/search/packer'
import { TOO_FAR } from '../../../simulation/search/relaxed-ways'
import { ROOT, StateGraph } from '../../../simulation/search/state-graph'
import { NONE, StateTable } from '../../../simulation/search/state-table'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { Odds } from '../answers'
import { growGraph } from './grow-graph'
import { Guide } from './guide'
import { boardOf, withMoves } from './open-search'

const EVERY_OUTCOME = { rolls: 'every', steps: 'every' } as const
/** For a graph that is still growing. */
const MOST_SWEEPS = 100

// Outward, past the errors of adding up. Only a sure win is 1, and only no win is 0.
const down = (chance: number): number =>
  chance === 1 ? 1 : Math.min(1 - 1e-9, Math.floor(chance * 1e9 + 1e-3) / 1e9)
const up = (chance: number): number => Math.min(1, Math.ceil(chance * 1e9) / 1e9)

/** Tells ever closer bounds. */
export function weighEveryPlay(
  level: Level,
  budget: Budget,
  tell: (odds: Partial<Odds>) => void,
): Work<undefined> {
  const board = boardOf(level, budget)
  return withMoves(board, { walks: 'any', luck: EVERY_OUTCOME }, budget, function* (moves, memory) {
    const { state } = moves.run
    const bounds = new Bounds(board, budget)
    const guide = new Guide(board, bounds, budget)
    const graph = new StateGraph(moves, {
      isHopeless: () => bounds.turnsLeft(state, 0) >= TOO_FAR,
      rank: (depth) => depth + 1.5 * guide.guess(state, 0),
    })
    for (let growth = 'grown'; growth === 'grown';) {
      growth = yield* growGraph(graph, memory)
      const chances = new Chances(graph, budget)
      for (const sweeps of growth === 'grown' ? [MOST_SWEEPS] : [MOST_SWEEPS, Infinity]) {
        tell({ low: down((yield* chances.best(false, sweeps)).chances[ROOT]) })
        tell({ high: up((yield* chances.atMost(sweeps))?.[ROOT] ?? 1) })
      }
    }
    return undefined
  })
}

/** No more than the chance that a script wins. */
export function* chanceOfScript(level: Level, script: string, budget: Budget): Work<number> {
  const options = { walks: 'none', luck: EVERY_OUTCOME } as const
  const chance = yield* withMoves(
    boardOf(level, budget),
    options,
    budget,
    function* ({ run }, memory) {
      const { packer, dice } = run
      let [table, chances, won] = [new StateTable(packer.width, HEALTH), [] as number[], 0]
      const tryEach = (chance: number, play: () => Outcome): void => {
        dice.first()
        do {
          budget.spend(10)
          const outcome = play()
          if (outcome === WON) won += chance * dice.chance
          if (outcome === GOES_ON) {
            const known = table.find(packer.packed)
            const state = known === NONE ? table.add(packer.packed) : known
            chances[state] = (chances[state] ?? 0) + chance * dice.chance
          }
          packer.undo()
        } while (dice.next() && table.size < 1e6)
      }
      tryEach(1, () => run.begin())
      for (const move of script) {
        const [{ states, width }, before] = [table, chances]
        ;[table, chances] = [new StateTable(width, HEALTH), []]
        for (let state = 0; state < before.length && !memory.isSpent(table); state++, yield) {
          packer.load(states, state * width)
          tryEach(before[state], () => run.play(sideOf(move)))
        }
      }
      return won
    },
  )
  return down(Math.min(chance ?? 0, 1 - Number.EPSILON))
}
