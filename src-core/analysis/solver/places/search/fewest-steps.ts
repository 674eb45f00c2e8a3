import type { Place } from '../../../map/place'
import type { Goal } from './beam'
import { Horizon } from './horizon'
import type { SearchState } from './search-state'
import type { Prizes } from './prizes'
import { Tour } from './tour'

/** To win in the fewest steps, on a map that counts them. */
export class FewestSteps implements Goal {
  private found = Infinity
  private readonly tour: Tour
  private readonly horizon: Horizon | null

  /**
   * @param known The fewest steps of a win that any search has found.
   * @param least No win takes fewer.
   */
  constructor(
    readonly prizes: Prizes,
    private readonly known: () => number,
    private readonly least = 0,
  ) {
    this.tour = new Tour(prizes)
    this.horizon = prizes.puzzle.hasHazards ? new Horizon(prizes) : null
  }

  get best(): number {
    return Math.min(this.found, this.known())
  }

  get isSettled(): boolean {
    return this.best <= this.least
  }

  prepare() {
    const { toExit } = this.tour
    const isTooLate = ({ id }: Place, steps: number) => steps + toExit[id] >= this.best
    return { keyPrice: 0, isTooLate }
  }

  isRecord({ duesLeft, steps }: SearchState): boolean {
    return duesLeft === 0 && steps < this.best && ((this.found = steps), true)
  }

  isPromising(play: SearchState): boolean {
    const enough = this.best - play.steps
    return this.tour.stepsLeft(play, enough) < enough && (this.horizon?.mayWin(play) ?? true)
  }

  score(play: SearchState): number {
    const steps = play.steps + this.tour.stepsLeft(play)
    const { hero } = this.prizes.puzzle
    return steps < this.best ? play.health / (play.health + hero.health + 1) - steps : -Infinity
  }
}
