import { Hero, type Behavior } from '#core/level/hero'
import { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { CLOSED } from '#core/maze/maze'
import { Random } from '#core/random'

/** The level that speed is measured on: a quarter walls, and gold on a fifth of the floor. */
export function benchmarkDungeon({
  side = 64,
  monsters = 200,
  heroes = 8,
  behavior = 'random' as Behavior,
  seed = 1,
} = {}): Level {
  const random = new Random(seed)
  const level = Level.blank(side, side, { name: 'Benchmark dungeon', rules: { maxTurns: 1000 } })
  const { maze, terrain } = level
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (random.below(4) === 0) maze.cells[cell] = CLOSED
    else if (random.below(5) === 0) terrain.gold[cell] = 1 + random.below(9)
  }

  const used = new Set<number>()
  const freeCell = (): [x: number, y: number] => {
    const [x, y] = [random.below(side), random.below(side)]
    if (!maze.isOpen(x, y) || used.has(maze.indexOf(x, y))) return freeCell()
    used.add(maze.indexOf(x, y))
    return [x, y]
  }
  level.monsters = Array.from({ length: monsters }, (_, index) => {
    return new Monster(...freeCell(), `Monster${index + 1}`, 1 + random.below(10))
  })
  level.heroes = Array.from({ length: heroes }, (_, index) => {
    const length = behavior === 'script' ? level.rules.maxTurns : 0
    const script = Array.from({ length }, () => 'wasd'[random.below(4)]).join('')
    return new Hero(...freeCell(), `Hero${index + 1}`, 100, { behavior, script })
  })
  return level
}
