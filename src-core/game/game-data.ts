import { levelFromData, levelToData, type LevelData } from '../level/level-data'
import type { DamagedLevel, Game, StoredGame } from './game'

/** A game in a form that survives a structured clone, which copies what its levels share once. */
export type StoredGameData = Game<{ data: LevelData; intro: string } | DamagedLevel>

export const gameToData = (game: StoredGame): StoredGameData => ({
  ...game,
  levels: game.levels.map((entry) =>
    entry.level ? { data: levelToData(entry.level), intro: entry.intro } : entry,
  ),
})

export const gameFromData = (game: StoredGameData): StoredGame => ({
  ...game,
  levels: game.levels.map((entry) =>
    'data' in entry ? { level: levelFromData(entry.data), intro: entry.intro } : entry,
  ),
})
