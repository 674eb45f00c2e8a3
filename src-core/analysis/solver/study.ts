import type { Level } from '../../level/level'
import type { AnyThing } from '../../level/things'
import type { Position } from '../../maze/cell'
import { OPEN } from '../../maze/maze'
import type { ThingKind } from '../../mechanics/kinds'
import { Chances, NO_WAY } from '../../simulation/search/chances'
import { relaxedDistances, TOO_FAR } from '../../simulation/search/relaxed-ways'
import { ROOT, StateGraph } from '../../simulation/search/state-graph'
import { Board } from '../../simulation/state/board'
import type { Work } from '../../work'
import type { Budget } from '../budget'
import { aimOf } from './aim'
import { growGraph } from './engine/grow-graph'
import { boardOf, withMoves } from './engine/open-search'
import type { Win } from './method'
import { USABLE_KINDS, usedBy, winWithout } from './needed'
import { budgetOf, levelFor } from './solve'
import { takeTurns } from './take-turns'
import { atBest } from './variants'
import { findWin, type JudgeOptions } from './verdict'

/** A thing by its list and its place in that. */
export interface ThingPlace extends Position {
  readonly list: ThingKind
  readonly index: number
}

/** Whether a puzzle is any good. It is judged with the best rolls. */
export interface Study {
  /** The states that a living hero can get into, and those from which nothing wins. Null if there are too many. */
  readonly states: { readonly all: number; readonly lost: number } | null
  /** The things that some win does without. */
  readonly needless: readonly ThingPlace[]
  /** Those of which the search could not tell. All others are needed by every win, if there is one. */
  readonly undecided: readonly ThingPlace[]
}

/** 1 for each open cell from which no block can ever be pushed onto a plate or into a pit. */
export function lostCells(level: Level): Uint8Array {
  const board = new Board(level)
  const spots = board.fixtures
    .filter(({ play }) => play.wantsBlock ?? play.swallow)
    .map(({ cell }) => cell)
  const pushes = relaxedDistances(board, spots, { isPushed: true })
  return level.maze.cells.map((open, cell) =>
    Number(spots.length > 0 && open === OPEN && pushes[cell] === TOO_FAR),
  )
}

function countStates(level: Level, budget: Budget): Work<Study['states'] | undefined> {
  const options = { walks: 'none', luck: { rolls: 'best', steps: 'every' } } as const
  return withMoves(boardOf(level, budget), options, budget, function* (moves, memory) {
    const graph = new StateGraph(moves)
    let growth = 'grown'
    while (growth === 'grown') growth = yield* growGraph(graph, memory)
    if (growth !== 'whole') return undefined
    const distances = new Chances(graph, budget).waysToWin(false).distances.subarray(ROOT + 1)
    return {
      all: distances.length,
      lost: distances.filter((distance) => distance === NO_WAY).length,
    }
  })
}

/** It may take all its time, so a window should call it in a worker. */
export function study(whole: Level, options: JudgeOptions = {}): Study {
  const budget = budgetOf(options)
  const level = atBest(levelFor(whole, options.hero))
  const usable = USABLE_KINDS.flatMap((list) =>
    level
      .things(list)
      .map((thing, index) => ({ thing, place: { list, index, x: thing.x, y: thing.y } })),
  )
  const open = new Set<AnyThing>(usable.map(({ thing }) => thing))
  const needless = new Set<AnyThing>()
  let states: Study['states'] = null

  function* count(): Work {
    states = (yield* countStates(level, budget)) ?? null
  }
  function learn(win: Win): void {
    const used = usedBy(level, win, budget)
    for (const thing of open)
      if (used?.has(thing) === false && open.delete(thing)) needless.add(thing)
  }
  function* sift(): Work {
    const first = yield* findWin(level, budget)
    if (first === null) open.clear()
    if (!first) return
    learn(first)
    for (const thing of open) {
      const win = yield* winWithout(level, thing, budget)
      if (win) learn(win)
      else if (win === null) open.delete(thing)
    }
  }
  if (aimOf(level)) takeTurns(budget, [count(), sift()])
  else open.clear()
  const placesOf = (things: Set<AnyThing>) =>
    usable.filter(({ thing }) => things.has(thing)).map(({ place }) => place)
  return { states, needless: placesOf(needless), undecided: placesOf(open) }
}
