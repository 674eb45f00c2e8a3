import { Exit } from '../level/exit'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { Terrain } from '../level/terrain'
import { LIMITS } from '../limits'
import { OPEN, type Maze } from '../maze/maze'
import type { Random } from '../random'
import { Spread } from './spread'

export interface Population {
  /** The share of the floor that gets gold. */
  readonly gold: number
  /** The share of the floor that gets a monster. */
  readonly monsters: number
  readonly heroAndExit: boolean
}

export const DEFAULT_POPULATION: Population = { gold: 0.06, monsters: 0.03, heroAndExit: true }

/** By damage, from 1. */
const MONSTER_NAMES = 'Rat Bat Spider Goblin Skeleton Orc Ghoul Ogre Troll Dragon'.split(' ')
const RICHEST_PILE = 20

export interface Habitat {
  /** 0 on the cells that must stay empty. */
  readonly mayUse?: Uint8Array
  readonly mostMonsters?: number
}

/**
 * A level on `maze`, with the hero and the exit at two far ends of its floor. Monsters grow stronger
 * and piles richer with their distance from the hero's end.
 */
export function populate(
  maze: Maze,
  population: Population,
  random: Random,
  { mayUse, mostMonsters = LIMITS.things }: Habitat = {},
): Level {
  const level = new Level(new Terrain(maze))
  const anyFloor = maze.cells.findIndex((cell, index) => cell === OPEN && mayUse?.[index] !== 0)
  const farEnd = walk(maze, anyFloor, mayUse).floor.at(-1)!
  const { floor, distances } = walk(maze, farEnd, mayUse)
  const last = floor[floor.length - 1]
  const depthOf = (cell: number) => distances[cell] / (distances[last] + 1)

  const between = floor.subarray(1, -1)
  const shareOf = (share: number) => Math.round(share * between.length)
  for (const cell of sample(between, shareOf(population.gold), random)) {
    level.terrain.gold[cell] = 1 + random.below(Math.ceil(RICHEST_PILE * depthOf(cell)))
  }
  const lairs = sample(between, Math.min(shareOf(population.monsters), mostMonsters), random)
  level.monsters = lairs.map((cell) => {
    const { x, y } = maze.positionOf(cell)
    const rank = Math.floor(MONSTER_NAMES.length * depthOf(cell))
    return new Monster(x, y, MONSTER_NAMES[rank], rank + 1)
  })
  if (population.heroAndExit) {
    const [start, end] = [maze.positionOf(farEnd), maze.positionOf(last)]
    level.heroes = [new Hero(start.x, start.y, 'Hero', LIMITS.health.max, { behavior: 'cautious' })]
    level.exits = [new Exit(end.x, end.y)]
  }
  return level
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
