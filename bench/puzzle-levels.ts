// Small puzzles made from seeds: halls with guards, and rooms with blocks.
import { pulledRoom } from '#core/analysis/solver/sokoban/testing/rooms'
import { Terrain } from '#core/level/terrain'
import { Level } from '#core/level/level'
import { makeThing } from '#core/level/things'
import type { Position } from '#core/maze/cell'
import { Maze } from '#core/maze/maze'
import { Random } from '#core/random'
import { variantOf } from '#core/simulation/variant'
import { scatterer } from './moving-levels'
import { mazeOf } from './solver-levels'

const STEPS = [
  ['w', 's', 0, -1],
  ['a', 'd', -1, 0],
  ['s', 'w', 0, 1],
  ['d', 'a', 1, 0],
] as const

/** There and back, as far as the corridor goes. */
function beatFrom(maze: Maze, { x, y }: Position, random: Random): string {
  const [there, back, dx, dy] = STEPS[random.below(4)]
  let length = 0
  while (length < 6 && maze.isOpen(x + dx * (length + 1), y + dy * (length + 1))) length++
  return length > 0 ? there.repeat(length) + back.repeat(length) : beatFrom(maze, { x, y }, random)
}

/** 15 × 15 with loops, two keys and doors, and deadly guards. */
export function guardedHalls(seed: number, movement: 'patrol' | 'chase', guards: number): Level {
  const random = new Random(seed)
  const level = new Level(new Terrain(mazeOf(15, 'kruskal', 10, random)))
  const some = scatterer(level, seed)
  const keys = ['red', 'blue']
  const waysOf = (at: Position) =>
    movement === 'patrol' ? { route: beatFrom(level.maze, at, random) } : { sight: 4 }
  return variantOf(level, {
    heroes: some(1, (at) => makeThing('heroes', { ...at, health: 5 })),
    exits: some(1, (at) => makeThing('exits', at)),
    items: some(2, (at, index) => makeThing('items', { ...at, key: keys[index] })),
    doors: some(2, (at, index) => makeThing('doors', { ...at, key: keys[index] })),
    monsters: some(guards, (at) =>
      makeThing('monsters', { ...at, damage: 10, movement, ...waysOf(at) }),
    ),
  })
}

/** 12 × 12 with four blocks, whose plates open the gate before the exit. */
export function gatedRoom(seed: number): Level {
  const room = pulledRoom(seed, { width: 10, height: 9, walls: 0.12, blocks: 4, walks: 100 })
  const maze = new Maze(12, 12, new Uint8Array(144))
  const at = (cell: number) => ({ x: 1 + (cell % 10), y: 1 + Math.floor(cell / 10) })
  room.open.forEach((isOpen, cell) => (maze.cells[maze.indexOf(at(cell).x, at(cell).y)] = isOpen))
  const { x } = at(
    room.open.findIndex((isOpen, cell) => isOpen && cell > 83 && !room.plates.includes(cell)),
  )
  maze.cells[maze.indexOf(x, 10)] = maze.cells[maze.indexOf(x, 11)] = 1
  return variantOf(new Level(new Terrain(maze)), {
    heroes: [makeThing('heroes', at(room.hero))],
    blocks: room.blocks.map((cell) => makeThing('blocks', at(cell))),
    plates: room.plates.map((cell) =>
      makeThing('plates', { ...at(cell), heavy: true, sends: 's' }),
    ),
    gates: [makeThing('gates', { x, y: 10, when: '!s' })],
    exits: [makeThing('exits', { x, y: 11 })],
  })
}
