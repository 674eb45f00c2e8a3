import { gameOf, type StoredGame } from '../../game/game'
import { InputError } from '../../input-error'
import type { Level } from '../../level/level'
import { chooseLevelOrFirst } from '../choose'
import type { Format } from '../format'
import type { ReadOptions } from '../reading'
import { Source } from '../source'
import { gameIn, isGameSource, nameOfPiece, readOutline, readPiece, wholeLevel } from './read'
import { writeGame } from './write'

const namesIn = (source: Source): string[] => source.once(readOutline).pieces.map(nameOfPiece)

/** Which of a game's levels the `level` option means. */
function chooseLevelOfGame(source: Source): number {
  const names = source.once(namesIn)
  if (names.length === 0) throw new InputError('the game has no levels')
  return chooseLevelOrFirst(source, names)
}

/** The game in `content`, with `level` in place of the one that `options` choose. */
export function replaceLevelOfGame(
  content: Uint8Array | string,
  options: ReadOptions,
  level: Level,
): StoredGame {
  const source = new Source(content, options)
  const [{ game }, chosen] = [gameIn(source), chooseLevelOfGame(source)]
  const levels = game.levels.map((entry, index) =>
    index === chosen ? { ...wholeLevel(entry, index), level } : entry,
  )
  return { ...game, levels }
}

/** One level at a time, with its own values. `readGame` and `writeGame` take the whole. */
export const gameFile: Format = {
  id: 'game',
  label: 'Mazewright game',
  extensions: ['mazegame'],
  reader: {
    recognizes: isGameSource,
    read(source) {
      const index = chooseLevelOfGame(source)
      const { pieces, shared } = source.once(readOutline)
      const entry = readPiece(pieces[index], index, shared, (message) => source.warn(message))
      return wholeLevel(entry, index).level
    },
  },
  write: (level) => writeGame(gameOf([level], { title: level.name })),
}
