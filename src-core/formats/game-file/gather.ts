import { gameOf, levelCountProblem, placeInGame, type StoredGame } from '../../game/game'
import type { Level } from '../../level/level'
import { fileStem } from '../file-name'
import { reject } from '../guards'
import type { FetchLinkedFile } from '../linked-file'
import { readLevelsAsync } from '../read-level'
import type { AsyncReadOptions, Warning } from '../reading'
import { fitName } from '../source'
import { isGameFile, MOST_WARNINGS, readGameFile, type GameReading } from './read'

/** All the levels of a file in any format, as a game. Each that cannot be read is left out, and told of. */
export async function readAsGame(
  content: Uint8Array | string,
  { onProgress, ...options }: AsyncReadOptions,
  fetchLinkedFile: FetchLinkedFile,
): Promise<GameReading<StoredGame>> {
  if (isGameFile(content)) return readGameFile(content, options.fileName)
  const levels: Level[] = []
  const leftOut: Warning[] = []
  const warnings = new Map<string, Warning>()
  for await (const one of readLevelsAsync(content, options, fetchLinkedFile)) {
    const { reading, error, number, count, label = `Level ${number}` } = one
    reject(levelCountProblem(count))
    if (number % Math.ceil(count / 50) === 0) onProgress?.(number / count)
    if (error) {
      leftOut.push({ message: `${placeInGame(number - 1, label)} is left out: ${error.message}` })
      continue
    }
    levels.push(reading.level)
    for (const warning of reading.warnings) warnings.set(warning.message, warning)
  }
  const title = fitName(fileStem(options.fileName ?? '')) || undefined
  return {
    game: gameOf(levels, { title }),
    warnings: [...leftOut, ...[...warnings.values()].slice(0, MOST_WARNINGS)],
  }
}
