import { Random } from '../../../../random'
import type { Sokoban } from '../floor'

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
  /** Tries to pull a block. */
  pulls: number
}

/** The cell that a step leads to, or -1 if it is a wall or off the grid. */
export function stepFrom({ width, open }: Sokoban, cell: number, letter: string): number {
  const x = cell % width
  if ((letter === 'a' && x === 0) || (letter === 'd' && x === width - 1)) return -1
  const next = cell + { w: -width, a: -1, s: width, d: 1 }[letter]!
  return open[next] ? next : -1
}

/** A room that can be won: it begins won, and a random walk pulls the blocks away. */
export function pulledRoom(seed: number, plan: RoomPlan): Sokoban {
  const { width, height } = plan
  const random = new Random(seed)
  const open = Uint8Array.from({ length: width * height }, () => +(random.fraction() >= plan.walls))
  const cells = [...open.keys()]
  const draw = () => cells.splice(random.below(cells.length), 1)[0]
  const plates = Array.from({ length: plan.blocks }, draw)
  const level = { width, height, open, hero: draw(), blocks: [...plates], plates }
  for (const cell of [level.hero, ...plates]) open[cell] = 1
  for (let pull = 0; pull < plan.pulls; pull++) {
    const direction = random.below(4)
    const to = stepFrom(level, level.hero, 'wasd'[direction])
    if (to < 0 || level.blocks.includes(to)) continue
    const block = level.blocks.indexOf(stepFrom(level, level.hero, 'sdwa'[direction]))
    if (block >= 0) level.blocks[block] = level.hero
    level.hero = to
  }
  return level
}
