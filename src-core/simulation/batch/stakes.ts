import { fightCost } from '../../mechanics/fight'
import type { Hero } from '../../level/hero'
import { rolls } from '../../mechanics/monster'
import type { Board } from '../state/board'
import { DOOR, EXIT, MONSTER, TRAP } from '../state/tiles'
import type { Stake } from './estimates'

/** The gold that chance could give or take, whether or not any run has shown it. */
export interface Stakes {
  readonly all: Stake
  /** Empty on a level too large to be searched for each hero: `all` then stands for each. */
  readonly heroes: readonly Stake[]
  /** Whether the level has chances so small that runs may all look alike in spite of them. */
  readonly hasLongOdds: boolean
}

/** Cells times heroes. */
const MOST_SEARCHED = 2 ** 20

/** The cells that a hero might stand on in some run. It errs toward too many. */
function reachOf(board: Board, { behavior, noise, script }: Hero, start: number): number[] {
  const { tiles, topology, rules, exits, doors } = board
  const runsStraight =
    behavior === 'runner' && noise === 0 && exits.length > 0 && doors.length === 0
  const toExit = runsStraight && board.exitDistances[start] >= 0 ? board.exitDistances : null
  const turns = Math.min(rules.maxTurns, behavior === 'script' ? script.length : Infinity)
  const keys = new Set(topology.itemKeys)
  const steps = new Int32Array(tiles.length).fill(-1)
  steps[start] = 0
  const cells = [start]
  for (const cell of cells) {
    if (steps[cell] === turns || (tiles[cell] & EXIT && cell !== start)) continue
    for (let side = 0; side < 4; side++) {
      if (!(tiles[cell] & (1 << side))) continue
      const next = topology.beyond(cell, side)
      if (steps[next] >= 0 || (tiles[next] & DOOR && !keys.has(topology.keyFor(next)))) continue
      if (toExit && toExit[next] >= toExit[cell]) continue
      steps[next] = steps[cell] + 1
      cells.push(next)
    }
  }
  return cells
}

function goldOn({ gold }: Board, cells: Iterable<number>): Pick<Stake, 'most' | 'prize'> {
  let [most, prize] = [0, 0]
  for (const cell of cells) {
    most += gold[cell]
    prize = Math.max(prize, gold[cell])
  }
  return { most, prize }
}

function canDie(board: Board, hero: Hero, cells: readonly number[]): boolean {
  const { tiles, monsters, monsterOn, movers, leastHealth } = board
  if (movers.length > 0 || cells.some((cell) => tiles[cell] & TRAP)) return true
  const foes = cells
    .filter((cell) => tiles[cell] & MONSTER)
    .map((cell) => monsters[monsterOn[cell]])
  return foes.reduce((health, foe) => health - fightCost(foe, hero), hero.health) < leastHealth
}

function stakesOfWholeLevel({ gold, mostGold, monsters, traps, heroes }: Board): Stake {
  let prize = monsters.reduce((most, { bounty }) => Math.max(most, bounty), 0)
  for (let cell = 0; cell < gold.length; cell++) if (gold[cell] > prize) prize = gold[cell]
  return {
    most: mostGold,
    prize,
    isAtRisk: monsters.length + traps.length > 0 || heroes.length > 1,
  }
}

/** @param isDriven Whether moves are chosen from outside, so that nothing is known of them. */
export function stakesOf(board: Board, isDriven = false): Stakes {
  const { tiles, startCells } = board
  const hasLongOdds =
    isDriven ||
    board.heroes.some(
      ({ behavior, noise }) => noise > 0 && behavior !== 'script' && behavior !== 'random',
    ) ||
    board.monsters.some(rolls)
  // The search below knows only the gold and the keys that lie on the grid.
  const isUnderstood =
    board.takesShortcuts &&
    board.mostGold === board.totalGold &&
    board.heroes.every(({ keys }) => keys.length === 0)
  if (isDriven || !isUnderstood || tiles.length * startCells.length > MOST_SEARCHED) {
    return { all: stakesOfWholeLevel(board), heroes: [], hasLongOdds }
  }

  const reaches = board.heroes.map((hero, index) => reachOf(board, hero, startCells[index]))
  const visitors = new Uint32Array(tiles.length)
  const reached = reaches.flatMap((cells) => cells.filter((cell) => visitors[cell]++ === 0))
  const heroes = reaches.map((cells, index) => {
    const mayClash = cells.some((cell) => visitors[cell] > 1)
    const isAtRisk = mayClash || canDie(board, board.heroes[index], cells)
    return { ...goldOn(board, cells), isAtRisk }
  })
  const isAtRisk = heroes.some((hero) => hero.isAtRisk)
  return { all: { ...goldOn(board, reached), isAtRisk }, heroes, hasLongOdds }
}
