import { WAIT } from '../../maze/move'
import { BestMoves } from '../search/best-moves'
import type { Board } from '../state/board'
import type { Policy } from './policy'
import type { Toolkit } from './toolkit'

/** By board and hero, so that the engines of one run share the work. */
const known = new WeakMap<Board, BestMoves[]>()

/** Picks evenly among the moves that give the best odds in the fewest turns, as if it were alone. */
export class Expert implements Policy {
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
    if (!known.has(state.board)) known.set(state.board, [])
    const tables = known.get(state.board)!
    return (
      tables[this.hero]?.sidesIn(state) ??
      (tables[this.hero] = new BestMoves(state.board, this.hero, state)).sidesIn(state)!
    )
  }
}
