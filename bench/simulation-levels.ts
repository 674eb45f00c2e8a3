// Levels on which seekers have been slow, and the dungeon as a larger world.
import { Exit } from '#core/level/exit'
import { Hero, type Behavior } from '#core/level/hero'
import { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { Door, Item, Trap } from '#core/level/things'
import { scatterer } from './moving-levels'
import { benchmarkDungeon } from './simulation-dungeon'

const HALL = 200
const FAR = HALL - 1

/** An empty hall, with heroes down its left side and an exit in the far corner. */
function hall(count: number, behavior: Behavior, health: number): Level {
  const heroes = Array.from({ length: count }, (_, index) => {
    return new Hero(Math.floor(index / HALL), index % HALL, `H${index}`, health, { behavior })
  })
  return Level.blank(HALL, HALL, { heroes, exits: [new Exit(FAR, FAR)] })
}

/** Every cell of the hall is on a shortest way to its one pile. */
export function collectorsInHall(count: number): Level {
  const level = hall(count, 'collector', 100)
  level.terrain.setGold(FAR, FAR, 5)
  level.monsters = [new Monster(FAR, FAR, 'M', 1)]
  return level
}

/** Eight cautious heroes, and one monster that could kill none of them. */
export function cautiousInHall(health: number): Level {
  const level = hall(8, 'cautious', health)
  level.monsters = [new Monster(FAR, 0, 'M', 1)]
  return level
}

/** The dungeon with 40 doors of three colors, a key for each, 60 potions and 60 traps. */
export function furnishedDungeon(behavior: Behavior): Level {
  const level = benchmarkDungeon({ behavior })
  const some = scatterer(level, 2)
  const keyOf = (index: number) => ['red', 'green', 'blue'][index % 3]
  level.doors = some(40, (at, index) => Door.from({ ...at, key: keyOf(index) }))
  level.items = [
    ...some(40, (at, index) => Item.from({ ...at, key: keyOf(index) })),
    ...some(60, (at) => Item.from({ ...at, health: 10 })),
  ]
  level.traps = some(60, (at, index) => Trap.from({ ...at, damage: 1 + (index % 5) }))
  return level
}
