import { choiceProblem, refuse, wholeNumberProblem } from '../limits'
import type { Engine } from './engine/engine'
import { RunView } from './run-view'
import { MOVES, type Move } from '../maze/move'

/** Picks one hero's moves in place of its behavior. It draws nothing from the run's chance. */
export interface Chooser {
  /** Whether the run should keep what the hero has seen, for `RunView.fog`. */
  readonly hasFog?: boolean
  /** A run begins. */
  start?(seed: number): void
  /**
   * Asked once a turn, in order, while the hero is on the grid. `run` is as the last turn left it.
   * What it throws comes out of whatever was playing the run, which stays on that turn.
   */
  choose(run: RunView, hero: number): Move
  /** A run of a batch is over. */
  end?(run: RunView, hero: number): void
}

/** By the hero's place in the level's list. */
export type Choosers = Readonly<Record<number, Chooser>>

/** Throws a RangeError unless the level has such a hero. */
export function checkHero({ board }: Engine, hero: number): void {
  if (board.heroes.length === 0) refuse('the level has no hero')
  refuse(wholeNumberProblem('the hero', hero, { min: 0, max: board.heroes.length - 1 }))
}

export function checkedMove(move: Move, { state, seed }: Engine): Move {
  if (MOVES.includes(move)) return move
  const subject = `the move for turn ${state.turn + 1} of seed ${seed}`
  throw new RangeError(choiceProblem(subject, move, MOVES)!)
}

/** Call it before the engine starts a run. */
export function useChoosers(engine: Engine, choosers: Choosers): void {
  const run = new RunView(engine)
  for (const [place, chooser] of Object.entries(choosers)) {
    const hero = Number(place)
    checkHero(engine, hero)
    engine.drive(hero, {
      hasFog: chooser.hasFog,
      start: (seed) => chooser.start?.(seed),
      nextMove: () => checkedMove(chooser.choose(run, hero), engine),
    })
  }
}

/** Choosers that ask the given ones once for each turn, and repeat that whenever it is replayed. */
export function replayable(choosers: Choosers): Choosers {
  const remembering = (chooser: Chooser): Chooser => {
    const moves: Move[] = []
    return {
      hasFog: chooser.hasFog,
      choose(run, hero) {
        if (moves.length === 0) chooser.start?.(run.seed)
        return (moves[run.turn] ??= chooser.choose(run, hero))
      },
    }
  }
  return Object.fromEntries(
    Object.entries(choosers).map(([hero, chooser]) => [hero, remembering(chooser)]),
  )
}
