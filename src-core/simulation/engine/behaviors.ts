import type { Behavior, Hero } from '../../level/hero'
import { scriptMoves } from '../../level/script'
import { DIRECTIONS } from '../../maze/directions'
import { Route } from './route'
import { FEARLESS, Router } from './router'
import type { RunState } from './run-state'
import { stepSlot, stepTable } from './step-table'
import { damageOf, EXIT, GOLD, MONSTER, SIDES } from './tiles'

type SeekingBehavior = Exclude<Behavior, 'random' | 'script'>

/** What each behavior goes for before it makes for an exit, and whether it fears monsters. */
const SEEKING: Record<SeekingBehavior, { prize?: number; wary?: boolean }> = {
  runner: {},
  collector: { prize: GOLD },
  hunter: { prize: MONSTER },
  cautious: { prize: GOLD, wary: true },
}

interface Seeker {
  readonly noise: number
  readonly wary: boolean
  readonly toPrize: Route | null
  readonly toExit: Route
}

const LETTERS = DIRECTIONS.map(({ letter }) => letter).join('')

function seekerFor({ behavior, noise }: Hero): Seeker | null {
  if (behavior === 'random' || behavior === 'script') return null
  const { prize, wary = false } = SEEKING[behavior]
  return { noise, wary, toPrize: prize ? new Route(prize) : null, toExit: new Route(EXIT) }
}

/** Chooses the heroes' steps. A step is what it adds to a cell's index: zero to stay. */
export class Behaviors {
  readonly randomSteps: Int32Array
  /** By hero: its moves, or null if it follows no script. */
  readonly scripts: (ArrayLike<string> | null)[]
  private readonly evenSteps: Int32Array
  private readonly seekers: readonly (Seeker | null)[]
  private hasOnlyWanderers: boolean
  private router?: Router

  constructor(private readonly state: RunState) {
    const { heroes, offsets, rules } = state.board
    this.randomSteps = stepTable(offsets, rules.wander)
    this.evenSteps = stepTable(offsets, 'open')
    this.scripts = heroes.map((hero) =>
      hero.behavior === 'script' ? scriptMoves(hero.script) : null,
    )
    this.seekers = heroes.map(seekerFor)
    this.hasOnlyWanderers = heroes.every(({ behavior }) => behavior === 'random')
  }

  get cellsSearched(): number {
    return this.router?.searched ?? 0
  }

  /** Has a hero follow `moves`, which may grow, in place of its own behavior. */
  steer(hero: number, moves: ArrayLike<string>): void {
    this.scripts[hero] = moves
    this.hasOnlyWanderers = false
  }

  /** For when the run jumps to another turn. */
  forgetRoutes(): void {
    this.router?.forgetRoutes()
  }

  /** Whether every hero on the grid is a `random` one. */
  allWander(): boolean {
    if (this.hasOnlyWanderers) return true
    const { onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      if (this.scripts[onGrid[slot]] !== null || this.seekers[onGrid[slot]] !== null) return false
    }
    return true
  }

  step(hero: number): number {
    const { random, tiles, cells } = this.state
    const cell = cells[hero]
    const script = this.scripts[hero]
    if (script !== null) return this.follow(script, cell)
    const seeker = this.seekers[hero]
    if (seeker === null || (seeker.noise > 0 && random.fraction() < seeker.noise)) {
      return this.randomSteps[stepSlot(tiles[cell] & SIDES, random.twelfth())]
    }
    return this.seek(seeker, hero, cell)
  }

  private follow(script: ArrayLike<string>, cell: number): number {
    const { turn, tiles, board } = this.state
    const side = turn <= script.length ? LETTERS.indexOf(script[turn - 1]) : -1
    return side >= 0 && tiles[cell] & (1 << side) ? board.offsets[side] : 0
  }

  private seek(seeker: Seeker, hero: number, cell: number): number {
    const { random, health } = this.state
    const bearable = seeker.wary ? health[hero] : FEARLESS
    const sides = this.toPrize(seeker, cell, bearable) || this.toExit(seeker, cell, bearable)
    return sides
      ? this.evenSteps[stepSlot(sides, random.twelfth())]
      : this.randomSteps[stepSlot(this.safeSides(cell, bearable), random.twelfth())]
  }

  private toPrize({ toPrize }: Seeker, cell: number, bearable: number): number {
    if (!toPrize) return 0
    const left = toPrize.target === GOLD ? this.state.pilesLeft : this.state.monstersLeft
    return left > 0 ? this.search(toPrize, cell, bearable) : 0
  }

  private toExit({ toExit }: Seeker, cell: number, bearable: number): number {
    const { board, tiles, monstersLeft } = this.state
    if (board.exits.length === 0) return 0
    if (bearable < FEARLESS && monstersLeft > 0) return this.search(toExit, cell, bearable)
    const { exitDistances, offsets } = board
    let sides = 0
    for (let side = 0; side < 4; side++) {
      if (!(tiles[cell] & (1 << side))) continue
      if (exitDistances[cell + offsets[side]] < exitDistances[cell]) sides |= 1 << side
    }
    return sides
  }

  private search(route: Route, cell: number, bearable: number): number {
    return (this.router ??= new Router(this.state)).sidesToward(route, cell, bearable)
  }

  private safeSides(cell: number, bearable: number): number {
    const { tiles, board } = this.state
    let sides = 0
    for (let side = 0; side < 4; side++) {
      if (!(tiles[cell] & (1 << side))) continue
      if (damageOf(tiles[cell + board.offsets[side]]) <= bearable) sides |= 1 << side
    }
    return sides
  }
}
