import { Maze } from '../maze/maze'
import { Exit } from './exit'
import { Hero, type HeroFields } from './hero'
import { Level, type LevelSettings } from './level'
import { Monster, type MonsterFields } from './monster'
import { Terrain } from './terrain'
import type { ThingFields } from './thing'

/** A level in a form that survives a structured clone, for workers. It shares the level's arrays. */
export interface LevelData extends LevelSettings {
  width: number
  height: number
  cells: Uint8Array
  gold: Uint32Array
  monsters: readonly MonsterFields[]
  heroes: readonly HeroFields[]
  exits: readonly ThingFields[]
}

export function levelToData(level: Level): LevelData {
  const { name, rules, properties, width, height, monsters, heroes, exits } = level
  const grids = { cells: level.maze.cells, gold: level.terrain.gold }
  return { name, rules, properties, width, height, monsters, heroes, exits, ...grids }
}

export function levelFromData(data: LevelData): Level {
  const maze = new Maze(data.width, data.height, data.cells)
  return new Level(new Terrain(maze, data.monsters.map(Monster.from), data.gold), {
    ...data,
    heroes: data.heroes.map(Hero.from),
    exits: data.exits.map(Exit.from),
  })
}
