import { THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { Maze } from '../maze/maze'
import { DEFAULT_RULES, type Rules } from './rules'
import { settingsOf, type LevelSettings } from './settings'
import { Terrain } from './terrain'
import type { Properties } from './thing'
import type { AnyThing, ThingTypes } from './things'

export { THING_KINDS, type ThingKind }
export type { LevelSettings }
export type { AnyThing, ThingTypes } from './things'

export type ThingLists = { [Kind in ThingKind]: readonly ThingTypes[Kind][] }

/** The monsters come with the terrain. */
export interface LevelOptions extends Partial<
  Omit<ThingLists, 'monsters'> & Omit<LevelSettings, 'rules'>
> {
  rules?: Partial<Rules>
}

/** Declares a list for each kind. The monsters' is the terrain's. */
const WithLists = class {} as new () => Omit<ThingLists, 'monsters'>

/** A terrain with its other things and its settings. Lists are replaced, never changed in place. */
export class Level extends WithLists implements LevelSettings, ThingLists {
  declare name: string
  declare rules: Rules
  declare floors: LevelSettings['floors']
  declare signals: LevelSettings['signals']
  declare types: LevelSettings['types']
  declare look: LevelSettings['look']
  declare players: LevelSettings['players']
  declare targets: LevelSettings['targets']
  declare properties: Properties

  constructor(
    public terrain: Terrain,
    options: LevelOptions = {},
  ) {
    super()
    Object.assign(this, settingsOf({ ...options, rules: { ...DEFAULT_RULES, ...options.rules } }))
    for (const kind of THING_KINDS) {
      if (kind !== 'monsters') Object.assign(this, { [kind]: options[kind] ?? [] })
    }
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

  get monsters(): ThingLists['monsters'] {
    return this.terrain.monsters
  }

  set monsters(monsters: ThingLists['monsters']) {
    this.terrain.monsters = monsters
  }

  things<Kind extends ThingKind>(kind: Kind): readonly ThingTypes[Kind][] {
    return this[kind] as readonly ThingTypes[Kind][]
  }

  clone(): Level {
    return new Level(this.terrain.clone(), this)
  }
}

/** Kind after kind. `flatMap` would take ten times as long. */
export const ofEachKind = <Item>(list: (kind: ThingKind) => readonly Item[]): Item[] =>
  ([] as Item[]).concat(...THING_KINDS.map((kind) => list(kind)))

export const allThings = (level: Level): AnyThing[] => ofEachKind((kind) => level.things(kind))
