// Levels in which more than heroes move: monsters, blocks and gates.
import { generateLevel } from '#core/generate/generate'
import { Exit } from '#core/level/exit'
import { Hero, type Behavior } from '#core/level/hero'
import type { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { makeThing } from '#core/level/things'
import type { Position } from '#core/maze/cell'
import { THING_KINDS, type ThingKind } from '#core/mechanics/kinds'
import { Random } from '#core/random'
import { variantOf } from '#core/simulation/variant'
import { benchmarkDungeon } from './simulation-dungeon'

/** Gives a function that makes so many things, each on an open cell of its own. */
export function scatterer(level: Level, seed: number) {
  const { maze } = level
  const random = new Random(seed)
  const things = THING_KINDS.flatMap((kind): readonly Position[] => level[kind])
  const used = new Set(things.map(({ x, y }) => maze.indexOf(x, y)))
  const freeCell = (): Position => {
    const cell = random.below(maze.cells.length)
    if (!maze.cells[cell] || used.has(cell)) return freeCell()
    used.add(cell)
    return maze.positionOf(cell)
  }
  return <Thing>(length: number, make: (at: Position, index: number) => Thing): Thing[] =>
    Array.from({ length }, (_, index) => make(freeCell(), index))
}

export function wanderers(behavior: Behavior, seed: number): Level {
  const level = benchmarkDungeon({ behavior, seed })
  const monsters = level.monsters.map((monster) => monster.with({ movement: 'wander' }))
  return variantOf(level, { monsters })
}

/** Caves, with random heroes. */
export function chasers(
  { side = 101, heroes = 1, count = 200, sight = 1000, maxTurns = 50 },
  seed: number,
): Level {
  const level = generateLevel({ width: side, height: side }, { algorithm: 'caves', seed })
  const some = scatterer(level, seed)
  return variantOf(level, {
    heroes: some(heroes, (at) => Hero.from({ ...at, health: 100 })),
    monsters: some(count, (at) => Monster.from({ ...at, damage: 1, movement: 'chase', sight })),
    rules: { ...level.rules, maxTurns },
  })
}

/** A level with one hero who has to find the exit among a few monsters. */
export function toExplore(
  algorithm: 'rooms' | 'backtracker' | 'caves',
  side: number,
  seed: number,
): Level {
  const level = generateLevel({ width: side, height: side }, { algorithm, seed })
  const some = scatterer(level, seed)
  some(20, ({ x, y }) => level.terrain.setGold(x, y, 5))
  return variantOf(level, {
    heroes: some(1, (at) => Hero.from({ ...at, health: 20, behavior: 'explorer' })),
    monsters: some(15, (at) => Monster.from({ ...at, damage: 4 })),
    exits: some(1, (at) => Exit.from(at)),
  })
}

const PUZZLES = {
  blocks: { blocks: [40, () => ({})] },
  ice: { ice: [300, () => ({})] },
  signals: {
    plates: [20, (index) => ({ sends: `s${index}` })],
    gates: [20, (index) => ({ when: `!s${index}` })],
  },
} satisfies Record<string, Partial<Record<ThingKind, [number, (index: number) => object]>>>

export const PUZZLE_NAMES = Object.keys(PUZZLES) as (keyof typeof PUZZLES)[]

/** The dungeon with 40 blocks, 300 cells of ice, or 20 plates that each open a gate. */
export function withPuzzle(level: Level, puzzle: keyof typeof PUZZLES): Level {
  const some = scatterer(level, 3)
  const lists = Object.entries(PUZZLES[puzzle]).map(([kind, [count, fields]]) => [
    kind,
    some(count, (at, index) => makeThing(kind as ThingKind, { ...at, ...fields(index) })),
  ])
  return variantOf(level, Object.fromEntries(lists))
}
