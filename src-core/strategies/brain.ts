import type { Level } from '../level/level'
import type { Chooser } from '../simulation/chooser'
import type { Move } from '../maze/move'
import { hasChance } from '../mechanics/monster'
import type { RunView } from '../simulation/run-view'
import { Fault, StrategyError } from './failure'
import { Notebook, type Notes } from './notes'
import { withThingsOf } from './things'
import { ViewSource } from './view'

/** A student's code at work, in the interpreter or in a program of its own. Both throw a `Fault`. */
export interface Brain {
  /** True if the same views would have given the same moves in this run, whatever its seed. */
  readonly isRepeatable?: () => boolean
  /** Forgets all of the run before. */
  start(seed: number, notebook: Notebook | null): void
  think(view: ViewSource, notebook: Notebook | null): Move
  end?(run: RunView, hero: number): void
}

/** Keeps a strategy's draws from foretelling those of the level. */
export const seedOfDraws = (seed: number): number => (seed ^ 0x5bd1e995) >>> 0

export type OnNotes = (notes: Notes) => void

/** Where neither the level nor the brain draws, every run is the first again, and needs no thought. */
export function repeating(chooser: Chooser, brain: Brain, level: Level): Chooser {
  if (level.monsters.some(hasChance)) return chooser
  const moves: Move[] = []
  return {
    ...chooser,
    choose(run, hero) {
      if (run.turn === 0 && !brain.isRepeatable?.()) moves.length = 0
      return (moves[run.turn] ??= chooser.choose(run, hero))
    },
  }
}

/** For the lone hero of `level`. It throws a `StrategyError`. */
export function chooserOf(
  brain: Brain,
  level: Level,
  { name: file, fog }: { name: string; fog: boolean },
  onNotes?: OnNotes,
): Chooser {
  let view: ViewSource | undefined
  let notebook: Notebook | null = null
  const located = (error: unknown, turn: number, seed: number) =>
    error instanceof Fault
      ? new StrategyError({ file, line: error.line, turn, seed, cause: error.message })
      : error
  return {
    hasFog: fog,
    end(run, hero) {
      try {
        brain.end?.(run, hero)
      } catch (error) {
        throw located(error, Math.max(0, run.turn - 1), run.seed)
      }
    },
    choose(run, hero) {
      const { turn, seed } = run
      try {
        if (turn === 0) brain.start(seed, (notebook = onNotes ? new Notebook() : null))
        view ??= new ViewSource(withThingsOf(run, level), fog)
        view.follow(run, hero)
        return (view.moves[turn] = brain.think(view, notebook))
      } catch (error) {
        throw located(error, turn, seed)
      } finally {
        const notes = notebook?.endTurn(turn)
        if (notes) onNotes!(notes)
      }
    },
  }
}
