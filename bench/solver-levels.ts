// Levels for the solver's benchmark, made from a seed.
import { Budget } from '#core/analysis/budget'
import { distanceField, UNREACHABLE } from '#core/analysis/distances'
import { shortestPath } from '#core/analysis/path-finder'
import { winningPrizes } from '#core/analysis/solver/places/find-win'
import { Puzzle } from '#core/analysis/solver/places/puzzle'
import { SearchState, stopsOf } from '#core/analysis/solver/places/search/search-state'
import { Trips } from '#core/analysis/solver/places/search/trips'
import type { AlgorithmName } from '#core/generate/algorithms'
import { generateLevel } from '#core/generate/generate'
import { Exit } from '#core/level/exit'
import { Hero } from '#core/level/hero'
import { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { Terrain } from '#core/level/terrain'
import { Door, Item, Portal } from '#core/level/things'
import type { Position } from '#core/maze/cell'
import { CLOSED, Maze, OPEN } from '#core/maze/maze'
import { Random } from '#core/random'
import { variantOf } from '#core/simulation/variant'

const openCells = (maze: Maze): number[] =>
  [...maze.cells.keys()].filter((cell) => maze.cells[cell])
const takeAny = <T>(list: T[], random: Random): T => list.splice(random.below(list.length), 1)[0]

export function mazeOf(
  side: number,
  algorithm: AlgorithmName,
  loops: number,
  random: Random,
): Maze {
  const { maze } = generateLevel(
    { width: side, height: side },
    { algorithm, seed: random.below(2 ** 31) },
  )
  for (let opened = 0; opened < loops;) {
    const [x, y] = [1 + random.below(side - 2), 1 + random.below(side - 2)]
    if ((x + y) % 2 === 0 || maze.isOpen(x, y)) continue
    maze.cells[maze.indexOf(x, y)] = OPEN
    opened++
  }
  return maze
}

/** 81 × 81, with 26 keys that are kept and no exit. Each door stands on the way to a later key. */
export function keyMaze(seed: number, algorithm: AlgorithmName, loops: number): Level {
  const random = new Random(seed)
  const maze = mazeOf(81, algorithm, loops, random)
  const free = openCells(maze)
  const [start, ...keys] = Array.from({ length: 27 }, () => maze.positionOf(takeAny(free, random)))
  const doors: Door[] = []
  const isReached = (key: Position, distances: Int32Array) =>
    distances[maze.indexOf(key.x, key.y)] !== UNREACHABLE
  // From the last door back, so that each leaves a way to the keys before it.
  ;[...keys.keys()].reverse().forEach((key) => {
    for (let tries = 0; tries < 200; tries++) {
      const later = keys[key + 1 + random.below(Math.max(1, 25 - key))]
      const cells = later ? [...shortestPath(maze, start, later)!] : free
      const cell = cells[random.below(cells.length)]
      if (!free.includes(cell)) continue
      const shut = new Maze(81, 81, maze.cells.slice().fill(CLOSED, cell, cell + 1))
      for (const { x, y } of doors) shut.cells[maze.indexOf(x, y)] = CLOSED
      const { distances } = distanceField(shut, [start])
      if (!keys.slice(0, key + 1).every((earlier) => isReached(earlier, distances))) continue
      free.splice(free.indexOf(cell), 1)
      return doors.push(Door.from({ ...maze.positionOf(cell), key: `k${key}`, spends: false }))
    }
  })
  const items = keys.map((position, key) => Item.from({ ...position, key: `k${key}` }))
  return new Level(new Terrain(maze), { heroes: [Hero.from(start)], items, doors })
}

const SIDE = 13
const GIFTS = [
  ...['yellow', 'yellow', 'yellow', 'yellow', 'blue'].map((key) => ({ key })),
  ...Array(4).fill({ attack: 1 }),
  ...Array(3).fill({ defense: 1 }),
  ...Array(2).fill({ health: 150 }),
]
const LOCKS = ['yellow', 'yellow', 'yellow', 'yellow', 'yellow', 'blue']

/** Floors of 14 duels, 6 doors and 14 items, with the least health that any of 60 greedy plays needs. */
export function tower(seed: number, floors: number): Level {
  const random = new Random(seed)
  for (;;) {
    const level = anyTower(floors, random)
    const health = Math.min(...Array.from({ length: 60 }, () => greedyNeed(level, random)))
    if (health < Infinity) return variantOf(level, { heroes: [level.heroes[0].with({ health })] })
  }
}

function anyTower(floors: number, random: Random): Level {
  const maze = new Maze(SIDE * floors, SIDE)
  const [monsters, items, doors, portals]: [Monster[], Item[], Door[], Portal[]] = [[], [], [], []]
  const first = (floor: number) => ({ x: SIDE * floor + 1, y: 1 })
  const last = (floor: number) => ({ x: SIDE * floor + SIDE - 2, y: SIDE - 2 })
  const between = (least: number, most: number) => least + random.below(most - least + 1)
  for (let floor = 0; floor < floors; floor++) {
    const plan = mazeOf(SIDE, 'backtracker', 6, random)
    for (let y = 0; y < SIDE; y++) {
      maze.cells.set(plan.cells.subarray(y * SIDE, (y + 1) * SIDE), maze.indexOf(SIDE * floor, y))
    }
    const free = openCells(plan).slice(1, -1)
    const spot = (): Position => {
      const { x, y } = plan.positionOf(takeAny(free, random))
      return { x: x + SIDE * floor, y }
    }
    for (let count = 0; count < 14; count++) {
      const [damage, health] = [between(16, 30) + 5 * floor, between(40, 80) + 12 * floor]
      monsters.push(Monster.from({ ...spot(), damage, health, defense: between(0, 5) + 3 * floor }))
    }
    items.push(...GIFTS.map((gift) => Item.from({ ...spot(), ...gift })))
    doors.push(...LOCKS.map((key) => Door.from({ ...spot(), key })))
    if (floor === 0) continue
    portals.push(Portal.from({ ...last(floor - 1), to: first(floor) }))
    portals.push(Portal.from({ ...first(floor), to: last(floor - 1) }))
  }
  return new Level(new Terrain(maze, monsters), {
    items,
    doors,
    portals,
    heroes: [Hero.from({ ...first(0), health: 500_000, attack: 10, defense: 10 })],
    exits: [Exit.from(last(floors - 1))],
    rules: { ranges: 'wide', zeroHealth: 'dies' },
  })
}

/** The health needed by a hero who always makes about the cheapest trip, to an item or the exit. */
function greedyNeed(level: Level, random: Random): number {
  const prizes = winningPrizes(new Puzzle(level, new Budget()))
  const trips = new Trips(prizes, { ways: 1, keyPrice: 100 })
  const play = new SearchState(prizes)
  let lowest = play.health
  for (play.begin(); !play.at.isExit;) {
    const choices = trips
      .from(play)
      .map((trip) => ({ trip, cost: trip.price * (50 + random.below(100)) }))
    if (choices.length === 0) return Infinity
    const { trip } = choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best))
    lowest = Math.min(lowest, trip.health)
    for (const place of stopsOf(trip.tolls)) play.enter(place)
  }
  return level.heroes[0].health - lowest + 1
}
