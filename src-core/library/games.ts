import { readGame as readWholeGame } from '../formats/game-file/read'
import { writeGame as writeWholeGame } from '../formats/game-file/write'
import { detailsOf, type Game, type GameDetails, type GameLevel } from '../game/game'

export interface GameReading {
  game: Game
  /** What was skipped. */
  warnings: string[]
}

/** Reads a `.mazegame` file. Throws an InputError that names the level, line and cause of a fault. */
export function readGame(
  content: Uint8Array | string,
  options: { fileName?: string } = {},
): GameReading {
  const { game, warnings } = readWholeGame(content, options.fileName)
  return { game, warnings: warnings.map(({ message }) => message) }
}

export interface GameToWrite extends Partial<GameDetails> {
  levels: readonly (Pick<GameLevel, 'level'> & Partial<GameLevel>)[]
}

/** Gives a `.mazegame` file. Throws an InputError if the game is not valid. */
export function writeGame(game: GameToWrite): { bytes: Uint8Array } {
  const levels = game.levels.map(({ level, intro = '' }) => ({ level, intro }))
  return { bytes: writeWholeGame({ ...detailsOf(game), levels }) }
}
