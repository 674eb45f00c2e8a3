import { maxHealthOf } from '../../../level/hero'
import { MOVES } from '../../../maze/move'
import { moves } from '../../../mechanics/monster'
import { Engine } from '../../../simulation/engine/engine'
import { ALIVE, ESCAPED } from '../../../simulation/outcome'
import { Board } from '../../../simulation/state/board'
import { aimOf } from '../aim'
import { atBest, atWorst, tamed, withMonsters } from '../variants'

const PARTS = 'cells health wallets attack defense fates keys movers words'.split(' ')
const keyOf = ({ blocks, removals, ...rest }) =>
  [...PARTS.map((part) => rest[part]), blocks.toSorted(), removals.toSorted()].join(' ')

/**
 * Tries every play of a small level's only hero, a turn at a time, through the engine's checkpoints
 * and none of the solver's code. Gives each living state with the turn that it is first reached in,
 * or null if there are more than `most`.
 */
export function everyPlay(level, { healedTo, after = [], most = Infinity } = {}) {
  const engine = new Engine(new Board(level), { steering: { hero: 0, moves: [] } })
  const { state } = engine
  const states = new Map()
  function keep(turn) {
    if (state.fates[0] !== ALIVE && state.fates[0] !== ESCAPED) return null
    if (healedTo !== undefined) state.health[0] = healedTo
    const checkpoint = engine.checkpoint()
    const key = keyOf(checkpoint)
    const facts = {
      ...level.maze.positionOf(state.cells[0]),
      health: state.health[0],
      gold: state.wallets[0],
    }
    if (!states.has(key))
      states.set(key, {
        ...facts,
        turn,
        checkpoint,
        hasWon: engine.end !== null,
        next: [],
        pushes: [],
      })
    return states.get(key)
  }
  engine.start(1)
  for (const move of after) engine.step(new Map([[0, move]]))
  keep(0)
  for (const from of states.values()) {
    if (states.size > most) return null
    for (const move of from.hasWon ? [] : MOVES) {
      engine.restore(from.checkpoint)
      const { pushes } = state.blocks
      engine.step(new Map([[0, move]]))
      from.next.push(keep(from.turn + 1))
      from.pushes.push(state.blocks.pushes > pushes)
    }
  }
  return [...states.values()]
}

/** The states of `everyPlay` from which the level can still be won. */
export function notLost(states) {
  const safe = new Set(states.filter(({ hasWon }) => hasWon))
  for (let before = 0; safe.size > before;) {
    before = safe.size
    for (const state of states.toReversed())
      if (state.next.some((next) => safe.has(next))) safe.add(state)
  }
  return safe
}

/** The plays by which a soft lock is judged. */
export function healedPlays(level, most) {
  const [hero] = level.heroes
  const healing = [...level.items, ...level.shops].reduce(
    (sum, { health, prices = [0] }) => sum + health * prices.length,
    0,
  )
  const standing = atBest(level).monsters.map((monster) =>
    moves(monster) ? tamed(monster).with({ movement: 'still' }) : monster,
  )
  const healedTo = Math.min(maxHealthOf(hero, level.rules), hero.health + healing)
  return everyPlay(withMonsters(level, standing), { healedTo, most })
}

export function hasSoftLock(states) {
  const safe = notLost(states)
  return [...safe].some(({ next, pushes }) =>
    next.some((state, move) => state && !safe.has(state) && !pushes[move]),
  )
}

/** What `solve` should find, in the form of the conformance cases; or null for too many states. */
export function bestOfEveryPlay(level, { after, most } = {}) {
  const isEscape = aimOf(level) === 'escape'
  const states = everyPlay(atWorst(level), { after, most })
  const healed = isEscape ? healedPlays(level, most) : []
  if (!states || !healed) return null
  const ends = states.filter(({ hasWon }) => hasWon || !isEscape)
  const best = (field) =>
    ends.reduce((best, state) => Math.max(best, state[field]), ends[0]?.[field] ?? null)
  return {
    health: isEscape ? best('health') : null,
    gold: best('gold'),
    turns: ends.find(({ hasWon }) => hasWon)?.turn ?? null,
    softLock: hasSoftLock(healed),
  }
}
