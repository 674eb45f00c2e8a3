import { shortestPath } from '../analysis/path-finder'
import { Exit } from '../level/exit'
import { worstDamage } from '../mechanics/fight'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { Terrain } from '../level/terrain'
import { LIMITS } from '../limits'
import { OPEN, type Maze } from '../maze/maze'
import type { Random } from '../random'
import { fitHero, MOST_FITTED_CELLS, type Difficulty } from './difficulty'
import { openFarEnds, type Ends } from './openings'
import { Spread } from './spread'

export interface Population {
  /** The share of the floor that gets gold. */
  readonly gold: number
  /** The share of the floor that gets a monster. */
  readonly monsters: number
  readonly heroAndExit: boolean
  /** Whether those two stand in openings of the border. */
  readonly atEdge?: boolean
  /** With one, damage is rolled and the hero is fitted to it. Else the hero has full health. */
  readonly difficulty?: Difficulty
}

export const DEFAULT_POPULATION: Population = { gold: 0.06, monsters: 0.03, heroAndExit: true }

export const BARE: Population = { gold: 0, monsters: 0, heroAndExit: false }

/** By damage, from 1. */
const MONSTER_NAMES = 'Rat Bat Spider Goblin Skeleton Orc Ghoul Ogre Troll Dragon'.split(' ')
const RICHEST_PILE = 20

export interface Habitat {
  /** 0 on the cells that must stay empty. */
  readonly mayUse?: Uint8Array
  readonly mostMonsters?: number
  /** Where the hero and the exit stand, if that is settled. */
  readonly ends?: Ends
}

/**
 * A level on `maze`, with the hero and the exit at two far ends of its floor. Monsters grow stronger
 * and piles richer with their distance from the hero's end.
 */
export function populate(
  maze: Maze,
  population: Population,
  random: Random,
  { mayUse, mostMonsters = LIMITS.things, ends }: Habitat = {},
): Level {
  const level = new Level(new Terrain(maze))
  // A selection is a part of a level, with no border or odds of its own.
  const isWhole = population.heroAndExit && !mayUse
  if (isWhole && population.atEdge && Math.min(maze.width, maze.height) >= 3) {
    ends ??= openFarEnds(maze, random)
  }
  const isFitted = isWhole && maze.cells.length <= MOST_FITTED_CELLS
  const difficulty = isFitted && population.monsters > 0 ? population.difficulty : undefined

  const first = ends ? maze.indexOf(ends.start.x, ends.start.y) : farEnd(maze, mayUse)
  const { floor, distances } = walk(maze, first, mayUse)
  const farthest = floor[floor.length - 1]
  const last = ends ? maze.indexOf(ends.finish.x, ends.finish.y) : farthest
  const depthOf = (cell: number) => distances[cell] / (distances[farthest] + 1)

  const between = floor.filter((cell) => cell !== first && cell !== last)
  const shareOf = (share: number) => Math.round(share * between.length)
  const addPile = (cell: number) =>
    (level.terrain.gold[cell] = 1 + random.below(Math.ceil(RICHEST_PILE * depthOf(cell))))
  sample(between, shareOf(population.gold), random).forEach(addPile)
  const lairs = sample(between, Math.min(shareOf(population.monsters), mostMonsters), random)
  // Loot draws a greedy hero into fights that a careful one can leave alone.
  if (difficulty && population.gold > 0) lairs.forEach(addPile)
  level.monsters = lairs.map((cell) => {
    const { x, y } = maze.positionOf(cell)
    const rank = Math.floor(MONSTER_NAMES.length * depthOf(cell))
    const [name, damage] = [MONSTER_NAMES[rank], rank + 1]
    if (!difficulty) return new Monster(x, y, name, damage)
    const spread = Math.ceil(damage / 2)
    return Monster.from({
      x,
      y,
      name,
      damage: Math.max(1, damage - spread),
      maxDamage: damage + spread,
    })
  })
  if (population.heroAndExit) {
    const [start, end] = [maze.positionOf(first), maze.positionOf(last)]
    level.heroes = [new Hero(start.x, start.y, 'Hero', LIMITS.health.max, { behavior: 'cautious' })]
    level.exits = [new Exit(end.x, end.y)]
  }
  if (difficulty) fitHero(level, difficulty, worstLossOnWayOut(level))
  return level
}

function worstLossOnWayOut({ maze, monsters, heroes, exits }: Level): number {
  const way = new Set(shortestPath(maze, heroes[0], exits[0]))
  return monsters
    .filter(({ x, y }) => way.has(maze.indexOf(x, y)))
    .reduce((sum, monster) => sum + worstDamage(monster), 0)
}

function farEnd(maze: Maze, mayUse?: Uint8Array): number {
  const anyFloor = maze.cells.findIndex((cell, index) => cell === OPEN && mayUse?.[index] !== 0)
  return walk(maze, anyFloor, mayUse).floor.at(-1)!
}

/** The usable floor, nearest to `start` first. Distances count from 1. */
function walk(maze: Maze, start: number, mayUse?: Uint8Array) {
  const distances = new Int32Array(maze.cells.length)
  const spread = new Spread(maze)
  distances[start] = 1
  spread.add(start)
  spread.run((from, to) => {
    if (maze.cells[to] !== OPEN || distances[to] > 0) return
    distances[to] = distances[from] + 1
    spread.add(to)
  })
  return {
    floor: mayUse ? spread.reached.filter((cell) => mayUse[cell]) : spread.reached,
    distances,
  }
}

/** Exactly `count` of `cells`, in their order, each equally likely. */
function sample(cells: Int32Array, count: number, random: Random): number[] {
  const chosen: number[] = []
  for (let at = 0; chosen.length < count; at++) {
    if (random.fraction() * (cells.length - at) < count - chosen.length) chosen.push(cells[at])
  }
  return chosen
}
