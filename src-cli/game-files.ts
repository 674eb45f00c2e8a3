import { resolve } from 'node:path'
import { isGameFile, readGameFile, replaceLevelOfGame, writeGame } from '#core/formats/index'
import { fileStem } from '#core/formats/file-name'
import { fitName } from '#core/formats/source'
import {
  detailsOf,
  placeInGame,
  type DamagedLevel,
  type GameDetails,
  type GameLevel,
  type StoredGame,
} from '#core/game/game'
import type { Level } from '#core/level/level'
import {
  loadReading,
  openInput,
  picksLevel,
  printWarnings,
  wholeLevelsIn,
  type Input,
  type LevelOptions,
} from './input'
import { levelPaths } from './level-paths'

function loadGameFile({ path, content, options }: Input): StoredGame {
  const { game, warnings } = readGameFile(content, options.fileName)
  printWarnings(path, warnings)
  warnOfDamage(path, game)
  return game
}

function warnOfDamage(path: string, { levels }: StoredGame): void {
  const warnings = levels.flatMap((entry, index) =>
    entry.level
      ? []
      : {
          message: `${placeInGame(index, entry.name)}: ${entry.problem}; its text is kept as it is`,
        },
  )
  printWarnings(path, warnings)
}

/** The file of the game that `input` holds, with `level` in place of the one that was read from it. */
export const gameWith = ({ content, options }: Input, level: Level): Uint8Array =>
  writeGame(replaceLevelOfGame(content, options, level))

/** All the levels of all the files. The first game among them gives its title, texts and the rest. */
export async function gatherGame(
  paths: readonly string[],
  flags: LevelOptions,
  out: string,
): Promise<StoredGame> {
  let details: GameDetails | undefined
  const levels: (GameLevel | DamagedLevel)[] = []
  for (const path of await levelPaths(paths)) {
    // A folder may hold the game that was made of it before.
    if (resolve(path) === resolve(out) && !paths.includes(path)) continue
    const input = await openInput(path, flags)
    const isWhole = !picksLevel(flags) && !flags.invert
    if (isGameFile(input.content) && (isWhole || paths.length === 1)) {
      const game = isWhole
        ? loadGameFile(input)
        : replaceLevelOfGame(input.content, input.options, (await loadReading(input)).level)
      details ??= game
      levels.push(...game.levels)
    } else for (const level of await wholeLevelsIn(input)) levels.push({ level, intro: '' })
  }
  const title = fitName(fileStem(paths.length === 1 && paths[0] !== '-' ? paths[0] : out))
  return { ...detailsOf(details ?? (title === '-' ? {} : { title })), levels }
}
