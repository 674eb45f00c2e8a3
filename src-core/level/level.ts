import { Maze } from '../maze/maze'
import type { Exit } from './exit'
import type { Hero } from './hero'
import type { Monster } from './monster'
import { DEFAULT_RULES, type Rules } from './rules'
import { Terrain } from './terrain'
import { NO_PROPERTIES, type Properties } from './thing'

export interface ThingTypes {
  monsters: Monster
  heroes: Hero
  exits: Exit
}
export type ThingKind = keyof ThingTypes
export type AnyThing = ThingTypes[ThingKind]
export const THING_KINDS = ['monsters', 'heroes', 'exits'] as const

export interface LevelSettings {
  name: string
  rules: Rules
  properties: Properties
}

export interface LevelOptions {
  name?: string
  heroes?: readonly Hero[]
  exits?: readonly Exit[]
  rules?: Partial<Rules>
  properties?: Properties
}

/** A terrain with its heroes, exits and rules. Its lists are replaced, never changed in place. */
export class Level implements LevelSettings {
  name: string
  heroes: readonly Hero[]
  exits: readonly Exit[]
  rules: Rules
  properties: Properties

  constructor(
    public terrain: Terrain,
    options: LevelOptions = {},
  ) {
    this.name = options.name ?? 'Untitled'
    this.heroes = options.heroes ?? []
    this.exits = options.exits ?? []
    this.rules = { ...DEFAULT_RULES, ...options.rules }
    this.properties = options.properties ?? NO_PROPERTIES
  }

  /** All floor, with nothing on it. */
  static blank(width: number, height: number, options?: LevelOptions): Level {
    return new Level(new Terrain(new Maze(width, height)), options)
  }

  get maze(): Maze {
    return this.terrain.maze
  }

  get width(): number {
    return this.maze.width
  }

  get height(): number {
    return this.maze.height
  }

  get monsters(): readonly Monster[] {
    return this.terrain.monsters
  }

  set monsters(monsters: readonly Monster[]) {
    this.terrain.monsters = monsters
  }

  things<Kind extends ThingKind>(kind: Kind): readonly ThingTypes[Kind][] {
    return this[kind] as readonly ThingTypes[Kind][]
  }

  clone(): Level {
    return new Level(this.terrain.clone(), this)
  }
}
