import { WAIT } from '../../maze/move'
import { atOnce } from '../../work'
import { BestMoves } from '../search/best-moves'
import type { Board } from '../state/board'
import type { Policy } from './policy'
import type { Toolkit } from './toolkit'

/** By board and hero, so that the engines of one run share the work. */
export const expertTables = new WeakMap<Board, BestMoves[]>()

/** Picks evenly among the moves that give the best odds in the fewest turns, as if it were alone. */
export class Expert implements Policy {
  /** For where another hero has taken it out of the first table, which the next run needs again. */
  private aside?: BestMoves

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
  ) {}

  choose(cell: number): number {
    const { kit, hero } = this
    const sides = this.bestSides()
    if (sides === 0) return kit.randomSide(hero, cell)
    const choices = [0, 1, 2, 3, WAIT].filter((side) => sides & (1 << side))
    return choices[kit.state.random.below(choices.length)]
  }

  private bestSides(): number {
    const { state } = this.kit
    const workOut = () => atOnce(BestMoves.from(state, this.hero))
    if (!expertTables.has(state.board)) expertTables.set(state.board, [])
    const first = (expertTables.get(state.board)![this.hero] ??= workOut())
    return (
      first.sidesIn(state) ?? this.aside?.sidesIn(state) ?? (this.aside = workOut()).sidesIn(state)!
    )
  }
}
