import type { Sokoban } from '../spot-map'
import { stepFrom } from './rooms'

type State = Pick<Sokoban, 'hero' | 'blocks'>

const isWon = ({ plates }: Sokoban, { blocks }: State) =>
  plates.every((plate) => blocks.includes(plate))

function move(level: Sokoban, { hero, blocks }: State, letter: string): State | null {
  const to = stepFrom(level, hero, letter)
  if (to < 0) return null
  if (!blocks.includes(to)) return { hero: to, blocks }
  const beyond = stepFrom(level, to, letter)
  if (beyond < 0 || blocks.includes(beyond)) return null
  return { hero: to, blocks: blocks.map((cell) => (cell === to ? beyond : cell)).sort() }
}

/** Whether every step of `script` can be made, and it ends with the plates covered. */
export function wins(level: Sokoban, script: string): boolean {
  let state: State | null = level
  for (const letter of script) state &&= move(level, state, letter)
  return state !== null && isWon(level, state)
}

/** Breadth-first through every state, with nothing pruned. Null if there is no win. */
export function plainFewestMoves(level: Sokoban): number | null {
  const seen = new Set<string>()
  let states: State[] = [level]
  for (let moves = 0; states.length > 0; moves++) {
    if (states.some((state) => isWon(level, state))) return moves
    const before = states
    states = []
    for (const state of before) {
      for (const letter of 'wasd') {
        const next = move(level, state, letter)
        const key = `${next?.hero} ${next?.blocks}`
        if (next && !seen.has(key)) states.push(next)
        seen.add(key)
      }
    }
  }
  return null
}
