import { arrivalOf, type Arrival } from '../../game/arrival'
import type { Level } from '../../level/level'
import { movesByChance } from '../../mechanics/monster'
import { Bounds } from '../../simulation/search/bounds'
import type { LoneRun } from '../../simulation/search/lone-run'
import { TOO_FAR } from '../../simulation/search/relaxed-ways'
import { Simulation } from '../../simulation/simulation'
import { atOnce } from '../../work'
import type { Budget } from '../budget'
import { BestFirst, type Goal } from '../solver/engine/best-first'
import { boardOf, withMoves } from '../solver/engine/open-search'
import type { Win } from '../solver/method'
import { SOLVER_SEED } from '../solver/replay'
import { solutionLevel } from '../solver/variants'
import { leastAfter, mostAfter, nameOf, type Concerns } from './arrivals'

/** A win of a level, and what the hero has after it. */
export interface Departure {
  readonly win: Win
  readonly arrival: Arrival
}

/** As the engine plays it. */
export function departureBy(level: Level, win: Win, budget: Budget): Departure {
  budget.spent += 200 + level.maze.cells.length + win.script.length
  const run = new Simulation(solutionLevel(level, 0, win.script), win.seed)
  run.run()
  return { win, arrival: arrivalOf(run.hero(0)) }
}

/** Whether all wins leave the hero alike, in what matters later. */
export const changesNothing = (level: Level, later: Concerns): boolean =>
  nameOf(mostAfter(level), later) === nameOf(leastAfter(level), later)

export interface DepartureListener {
  /** Hears of each way to leave, by name. For one that it knows, no win is spelled out. */
  isKnown(name: string): boolean
  leaveBy(win: Win): void
}

/** Takes every play, and reports a win for each new way to leave. */
class EveryDeparture implements Goal {
  readonly countsTurns = false
  readonly isSettled = false
  readonly keepsEveryHealth: boolean
  private readonly seen = new Set<string>()

  constructor(
    private readonly run: LoneRun,
    private readonly bounds: Bounds,
    private readonly later: Concerns,
    private readonly listener: DepartureListener,
  ) {
    this.keepsEveryHealth = later.parts.includes('health')
  }

  rank(turns: number): number {
    return this.bounds.turnsLeft(this.run.state, 0) >= TOO_FAR ? Infinity : turns
  }

  isRecord(hasWon: boolean): boolean {
    if (!hasWon) return false
    const { health, attack, defense, wallets, keys, board } = this.run.state
    const held = keys.of(0).map((key) => board.topology.keyNames[key])
    const name = nameOf(
      { health: health[0], attack: attack[0], defense: defense[0], gold: wallets[0], keys: held },
      this.later,
    )
    return !this.seen.has(name) && !!this.seen.add(name) && !this.listener.isKnown(name)
  }

  report(script: string): void {
    this.listener.leaveBy({ script, seed: SOLVER_SEED })
  }
}

/**
 * Tells of each way in which a level without rolls can be won, and gives whether that was all of them.
 * It throws when the budget ends.
 */
export function findDepartures(
  level: Level,
  later: Concerns,
  budget: Budget,
  listener: DepartureListener,
): boolean {
  const board = boardOf(level, budget)
  const options = {
    walks: 'any',
    luck: { rolls: 'best', steps: 'seeded' },
    countsGold: later.parts.includes('gold'),
  } as const
  const search = withMoves(board, options, budget, (moves, memory) =>
    new BestFirst(
      moves,
      new EveryDeparture(moves.run, new Bounds(board, budget), later, listener),
    ).run(memory),
  )
  return atOnce(search) === true && !level.monsters.some(movesByChance)
}
