import type { LoneRun } from '../../../simulation/search/lone-run'
import { gainsOf } from '../../../simulation/search/packer'
import { TOO_FAR } from '../../../simulation/search/relaxed-ways'
import { GOLD } from '../../../simulation/state/tiles'
import type { Answers, PlayQuestion } from '../answers'
import type { Goal } from './best-first'
import type { Guide } from './guide'

/** The best figure of a question that any search has had played, and one that none can beat. */
export interface Standing {
  readonly best: number
  bound: number
  offer(script: string): void
}

export const standingOf = (answers: Answers, question: PlayQuestion): Standing => ({
  get best() {
    const { exit, haul, shortest } = answers
    const figures = { exit: exit?.health, haul: haul?.gold, shortest: shortest && -shortest.turns }
    return figures[question] ?? -Infinity
  },
  bound: Infinity,
  offer: (script) => answers.offer(script),
})

abstract class GuidedGoal {
  constructor(
    protected readonly run: LoneRun,
    protected readonly guide: Guide,
  ) {}

  protected get turnsLeft(): number {
    return this.guide.bounds.turnsLeft(this.run.state, this.run.hero)
  }

  protected get guess(): number {
    return this.guide.guess(this.run.state, this.run.hero)
  }
}

export class AnyWin extends GuidedGoal implements Goal {
  readonly countsTurns = false
  isSettled = false
  script: string | null = null
  allows?: () => boolean

  rank(turns: number): number {
    return this.turnsLeft >= TOO_FAR ? Infinity : this.guess + turns / 64
  }

  isRecord(hasWon: boolean): boolean {
    return hasWon && this.script === null
  }

  report(script: string): void {
    this.script = script
    this.isSettled = true
  }
}

/** To beat the best that is known. A figure is the more the better, so turns count as less than zero. */
abstract class RecordGoal extends GuidedGoal {
  /** The standing's, which is too slow to ask at every state, or this search's own if that is more. */
  best: number

  constructor(
    run: LoneRun,
    guide: Guide,
    private readonly standing: Standing,
  ) {
    super(run, guide)
    this.best = standing.best
  }

  get isSettled(): boolean {
    return (this.best = Math.max(this.best, this.standing.best)) >= this.standing.bound
  }

  report(script: string): void {
    this.standing.offer(script)
  }

  protected beats(figure: number): boolean {
    return figure > this.best && ((this.best = figure), true)
  }
}

export class FewestTurns extends RecordGoal implements Goal {
  readonly countsTurns = true
  /** How much the guide's guess counts. With none, the first win is the shortest. */
  haste = 0

  rank(turns: number): number {
    const { turnsLeft } = this
    if (turnsLeft >= TOO_FAR || turns + turnsLeft >= -this.best) return Infinity
    // Of equals, the one that has come farthest goes first.
    return this.haste > 0 ? turns + this.haste * this.guess : turns + turnsLeft + 1 / (turns + 2)
  }

  isRecord(hasWon: boolean, turns: number): boolean {
    return hasWon && this.beats(-turns)
  }

  isPast(rank: number): boolean {
    return this.haste === 0 && rank >= -this.best
  }
}

export class MostHealth extends RecordGoal implements Goal {
  readonly countsTurns = false
  private readonly potions = this.run.board.pieces.items.filter(
    ({ index }) => this.run.board.items[index].health > 0,
  )
  private readonly forSale = gainsOf({ items: [], shops: this.run.board.shops }, 'health')

  rank(turns: number): number {
    const { state, hero, board } = this.run
    let hope = state.health[hero] + this.forSale
    for (const potion of this.potions)
      if (!state.isUsedUp(potion)) hope += board.items[potion.index].health
    if (Math.min(hope, state.maxHealth[hero]) <= this.best || this.turnsLeft >= TOO_FAR)
      return Infinity
    return this.guess + turns / 64 - (64 * hope) / (board.heroes[hero].health + 1)
  }

  isRecord(hasWon: boolean): boolean {
    return hasWon && this.beats(this.run.state.health[this.run.hero])
  }
}

export class MostGold extends RecordGoal implements Goal {
  readonly countsTurns = false
  private readonly piles = [...this.run.board.tiles.keys()].filter(
    (cell) => this.run.board.tiles[cell] & GOLD,
  )
  private readonly bounties = this.run.board.pieces.monsters.filter(
    ({ index }) => this.run.board.monsters[index].bounty > 0,
  )

  rank(turns: number): number {
    const { state, hero, board } = this.run
    const held = state.wallets[hero]
    let hope = held
    for (const cell of this.piles) if (state.tiles[cell] & GOLD) hope += board.gold[cell]
    for (const foe of this.bounties)
      if (!state.isUsedUp(foe)) hope += board.monsters[foe.index].bounty
    state.effort += this.piles.length >> 1
    if (hope <= this.best || (board.exits.length > 0 && this.turnsLeft >= TOO_FAR)) return Infinity
    const worth = (12 * (this.piles.length + this.bounties.length)) / (board.mostGold + 1)
    return this.guess + turns / 64 - worth * held
  }

  isRecord(hasWon: boolean): boolean {
    const { state, hero, board } = this.run
    return (hasWon || board.exits.length === 0) && this.beats(state.wallets[hero])
  }
}
