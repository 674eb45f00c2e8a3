import type { Level } from '../../../level/level'
import { WAIT } from '../../../maze/move'
import { Bounds } from '../../../simulation/search/bounds'
import { Chances, NO_WAY } from '../../../simulation/search/chances'
import { DIED } from '../../../simulation/search/lone-run'
import { cellIn, sideIn } from '../../../simulation/search/moves'
import { TOO_FAR } from '../../../simulation/search/relaxed-ways'
import { ROOT, StateGraph } from '../../../simulation/search/state-graph'
import { NOWHERE } from '../../../simulation/state/steps'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { SoftLock } from '../soft-lock'
import { growGraph } from './grow-graph'
import { boardOf, withMoves } from './open-search'

/** The first move but a push that leads from a state that can win to a living one that cannot. */
function losingAction(graph: StateGraph, budget: Budget): number | null {
  const chances = new Chances(graph, budget)
  const [canWin, mayWin] = [false, true].map((isHopeful) => chances.waysToWin(isHopeful).distances)
  const { sources, targets, firstOutcomes, arePushes } = graph
  for (let action = graph.lastActions[ROOT]; action < graph.actionCount; action++) {
    const target = targets[firstOutcomes[action]]
    if (
      target !== DIED &&
      mayWin[target] === NO_WAY &&
      canWin[sources[action]] !== NO_WAY &&
      !arePushes[action]
    )
      return action
  }
  return null
}

function softLockOf(graph: StateGraph, action: number): SoftLock {
  const { packer, state, board } = graph.moves.run
  const script = graph.scriptThrough(action)
  const [from, side] = [cellIn(graph.movesMade[action]), sideIn(graph.movesMade[action])]
  packer.load(graph.table.states, graph.sources[action] * graph.table.width)
  packer.moveHero(from)
  const moves = side !== WAIT && state.steps.plan(0, from, side)
  const { used, portal, end } = state.steps
  return {
    script,
    place: board.maze.positionOf(
      !moves ? from : (used?.cell ?? (portal === NOWHERE ? end : portal)),
    ),
  }
}

/** The soft lock of a level in which nothing is drawn, for a hero who has `health` again after each turn. */
export function findLosingMove(
  level: Level,
  health: number,
  budget: Budget,
): Work<SoftLock | null | undefined> {
  const board = boardOf(level, budget)
  const options = {
    walks: 'undoable',
    luck: { rolls: 'best', steps: 'every' },
    restoredHealth: health,
  } as const
  return withMoves(board, options, budget, function* (moves, memory) {
    const bounds = new Bounds(board, budget)
    const graph = new StateGraph(moves, {
      isHopeless: () => bounds.turnsLeft(moves.run.state, 0) >= TOO_FAR,
    })
    for (;;) {
      const growth = yield* growGraph(graph, memory)
      const action = losingAction(graph, budget)
      if (action !== null) return softLockOf(graph, action)
      if (growth !== 'grown') return growth === 'whole' ? null : undefined
    }
  })
}
