import type { Goal } from './beam'
import { Horizon } from './horizon'
import type { SearchState } from './search-state'
import { Prospects } from './prospects'
import type { Prizes } from './prizes'

/** A goal to which steps are nothing, so that it can be sought from room to room. */
abstract class RoomGoal implements Goal {
  isSettled = false
  protected readonly horizon: Horizon
  protected readonly prospects: Prospects

  /** @param best What a record must beat. */
  constructor(
    readonly prizes: Prizes,
    public best = -Infinity,
  ) {
    this.horizon = new Horizon(this.prizes)
    this.prospects = new Prospects(this.prizes)
  }

  prepare(sweep: number): { keyPrice: number } {
    this.prospects.weigh(sweep)
    return { keyPrice: this.prospects.keyPrice }
  }

  score(play: SearchState): number {
    return this.prospects.of(play)
  }

  abstract isRecord(play: SearchState): boolean
  abstract isPromising(play: SearchState): boolean
}

/** To leave with the most health. */
export class MostHealthByRooms extends RoomGoal {
  isRecord({ health }: SearchState): boolean {
    return health > this.best && ((this.best = health), true)
  }

  isPromising(play: SearchState): boolean {
    const most = play.health + play.healingLeft - this.horizon.look(play).damageToLeave
    return Math.min(most, this.prizes.puzzle.mostHealth) > this.best
  }
}

/** To hold the most gold alive, and outside if there is an exit. */
export class MostGoldByRooms extends RoomGoal {
  /** What health is worth in gold. */
  private rate = 0

  override prepare(sweep: number): { keyPrice: number } {
    const { usable, puzzle, healing } = this.prizes
    const gold = usable.reduce((sum, place) => sum + place.gold, 0)
    this.rate = ([1, 0.3, 3][sweep % 3] * (gold + 1)) / (puzzle.hero.health + healing + 1)
    return super.prepare(sweep)
  }

  isRecord({ gold }: SearchState): boolean {
    return gold > this.best && ((this.best = gold), true)
  }

  isPromising(play: SearchState): boolean {
    const { gold, damageToLeave } = this.horizon.look(play)
    return play.gold + gold > this.best && (damageToLeave < Infinity || !this.prizes.puzzle.hasExit)
  }

  override score(play: SearchState): number {
    return play.gold + this.rate * super.score(play)
  }
}

/** To win in any way: to leave or, with no exit, to clear what is on the map. */
export class AnyWinByRooms extends RoomGoal {
  isRecord(play: SearchState): boolean {
    return !this.isSettled && (this.isSettled = play.duesLeft === 0)
  }

  isPromising(play: SearchState): boolean {
    return this.horizon.mayWin(play)
  }
}
