import { Exit } from '../../level/exit'
import { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import { Monster } from '../../level/monster'
import { LIMITS } from '../../limits'
import type { SymbolGrid } from './symbol-grid'

/** A start and its goal, the likeliest first. */
const MARK_PAIRS = ['SE', 'SG', 'SF', 'AB', 'se', 'sg', 'sf', 'ST', 'SX', 'PE', 'PG', 'pg', '@E']
const LONE_STARTS = ['S', 's', 'P', '@']
const LONE_GOALS = ['E', 'G', 'F']
const PAC_MAN_GOLD = { '.': 1, o: 10 }
const GHOSTS = ['G', '1', '2', '3', '4']

/** Turns marks into heroes, exits, gold and monsters. Gives the symbols that it used. */
export function placeMarks(level: Level, grid: SymbolGrid, walls: readonly string[]): string[] {
  const has = (symbol: string) => grid.count(symbol) > 0 && !walls.includes(symbol)
  const isMark = (symbol: string) => has(symbol) && grid.count(symbol) <= LIMITS.things
  const positions = (symbol = '') =>
    [...grid.indexesOf(symbol)].map((at) => level.maze.positionOf(at))
  const addHeroes = (symbol: string | undefined, name: string) => {
    level.heroes = positions(symbol).map(
      ({ x, y }, index) => new Hero(x, y, numbered(name, index), LIMITS.health.max),
    )
  }

  // Dots are food, not floor, where there are capsules or blank floor as well.
  const hasFood = has('.') && (has(' ') || has('o'))
  const isPacMan =
    !has('E') &&
    (isMark('P')
      ? walls.includes('%') || hasFood
      : walls.includes('%') && hasFood && !has('S') && GHOSTS.some(isMark))
  if (isPacMan) {
    addHeroes('P', 'Pac-Man')
    const ghosts = GHOSTS.filter(isMark)
    level.monsters = ghosts
      .flatMap((symbol) => positions(symbol))
      .map(({ x, y }, index) => new Monster(x, y, numbered('Ghost', index), LIMITS.damage.max))
    const food = Object.entries(PAC_MAN_GOLD).filter(([symbol]) => has(symbol))
    for (const [symbol, amount] of food) {
      for (const index of grid.indexesOf(symbol)) level.terrain.gold[index] = amount
    }
    return ['P', ...ghosts]
  }

  const [start, goal] = MARK_PAIRS.find(([start, goal]) => isMark(start) && isMark(goal)) ?? [
    LONE_STARTS.find(isMark),
    LONE_GOALS.find(isMark),
  ]
  addHeroes(start, 'Hero')
  level.exits = positions(goal).map(({ x, y }) => new Exit(x, y))
  return [start, goal].filter((symbol) => symbol !== undefined)
}

const numbered = (name: string, index: number): string => (index ? `${name} ${index + 1}` : name)
