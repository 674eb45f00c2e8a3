import { Random } from '../../../../random'
import type { Sokoban } from '../spot-map'

/** A level in Sokoban's usual symbols. */
export function room(...rows: string[]): Sokoban {
  const symbols = [...rows.join('')]
  const cellsOf = (wanted: string) =>
    symbols.flatMap((symbol, cell) => (wanted.includes(symbol) ? [cell] : []))
  return {
    width: rows[0].length,
    height: rows.length,
    open: Uint8Array.from(symbols, (symbol) => Number(symbol !== '#')),
    hero: cellsOf('@+')[0],
    blocks: cellsOf('$*'),
    plates: cellsOf('.*+'),
  }
}

export interface RoomPlan {
  width: number
  height: number
  /** The share of the cells that are walls. */
  walls: number
  blocks: number
  walks: number
}

const STEPS_IN_A_WALK = 30

/** The cell that a step leads to, or -1 if it is a wall or off the grid. */
export function stepFrom({ width, open }: Sokoban, cell: number, letter: string): number {
  const x = cell % width
  if ((letter === 'a' && x === 0) || (letter === 'd' && x === width - 1)) return -1
  const next = cell + { w: -width, a: -1, s: width, d: 1 }[letter]!
  return open[next] ? next : -1
}

/** A room that can be won: it begins won, and random walks pull the blocks away. */
export function pulledRoom(seed: number, plan: RoomPlan): Sokoban {
  const { width, height } = plan
  const random = new Random(seed)
  const open = Uint8Array.from({ length: width * height }, () => +(random.fraction() >= plan.walls))
  const cells = [...open.keys()]
  const draw = () => cells.splice(random.below(cells.length), 1)[0]
  const plates = Array.from({ length: plan.blocks }, draw)
  let level: Sokoban = { width, height, open, hero: draw(), blocks: plates, plates }
  for (const cell of [level.hero, ...plates]) open[cell] = 1
  for (let walk = 0; walk < plan.walks; walk++) {
    const next = pullAtRandom(level, random)
    // Most walks end with the hero shut in, and nothing more could be pulled.
    if (walk === plan.walks - 1 || hasRoom(next)) level = next
  }
  return level
}

function pullAtRandom(level: Sokoban, random: Random): Sokoban {
  const blocks = [...level.blocks]
  let { hero } = level
  for (let step = 0; step < STEPS_IN_A_WALK; step++) {
    const direction = random.below(4)
    const to = stepFrom(level, hero, 'wasd'[direction])
    if (to < 0 || blocks.includes(to)) continue
    const block = blocks.indexOf(stepFrom(level, hero, 'sdwa'[direction]))
    if (block >= 0) blocks[block] = hero
    hero = to
  }
  return { ...level, hero, blocks }
}

function hasRoom(level: Sokoban): boolean {
  const enough = Math.min(level.open.length / 4, 50)
  const reached = new Set([level.hero])
  for (const cell of reached) {
    if (reached.size >= enough) return true
    for (const letter of 'wasd') {
      const next = stepFrom(level, cell, letter)
      if (next >= 0 && !level.blocks.includes(next)) reached.add(next)
    }
  }
  return false
}
