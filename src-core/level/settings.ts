import type { Floor } from './floors'
import { DEFAULT_LOOK, type Look } from './look'
import type { Player } from './player'
import { DEFAULT_RULES, type Rules } from './rules'
import type { Signal } from './signal'
import type { Target } from './target'
import { NO_PROPERTIES, type Properties } from './thing'
import type { ThingType } from './thing-type'

/** All of a level but its grids and things. Each is replaced, never changed in place. */
export interface LevelSettings {
  name: string
  rules: Rules
  floors: readonly Floor[]
  /** Those that are described. Things may send and hear others too. */
  signals: readonly Signal[]
  types: readonly ThingType[]
  look: Look
  /** The rows that the user has added to the table of players. */
  players: readonly Player[]
  targets: readonly Target[]
  properties: Properties
}

export const DEFAULT_SETTINGS: Readonly<LevelSettings> = {
  name: 'Untitled',
  rules: DEFAULT_RULES,
  floors: [],
  signals: [],
  types: [],
  look: DEFAULT_LOOK,
  players: [],
  targets: [],
  properties: NO_PROPERTIES,
}

export const SETTING_KEYS = Object.keys(DEFAULT_SETTINGS) as readonly (keyof LevelSettings)[]

/** Just the settings of a level, or of its options. What is missing gets its default. */
export const settingsOf = (source: Partial<LevelSettings>): LevelSettings =>
  Object.fromEntries(
    SETTING_KEYS.map((key) => [key, source[key] ?? DEFAULT_SETTINGS[key]]),
  ) as unknown as LevelSettings
