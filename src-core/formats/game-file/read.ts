import {
  detailsOf,
  nameOfEntry,
  placeInGame,
  wordsProblem,
  type DamagedLevel,
  type Game,
  type GameDetails,
  type GameLevel,
  type StoredGame,
} from '../../game/game'
import { withSharedTypes, type Shared } from '../../game/shared'
import { InputError } from '../../input-error'
import { DEFAULT_LOOK } from '../../level/look'
import { LIMITS } from '../../limits'
import { listed, quote } from '../../wording'
import { inFile, tooMany } from '../guards'
import { isPng } from '../image/png-chunks'
import { tidyJson } from '../json/json-syntax'
import { JsonValue } from '../json/json-value'
import { anyText } from '../json/scalars'
import { readLevelObject, refuseLaterVersion } from '../level-file/read'
import { SECTIONS } from '../level-file/sections'
import type { Warning } from '../reading'
import { fitName, Source } from '../source'
import { carried, FORMAT_NAME, GAME, HEADER, LATEST_VERSION, story, word } from './schema'
import { splitGame, type Piece } from './split'

export const MOST_WARNINGS = 20
const GAME_MARK = new RegExp(`["']?format["']?\\s*:\\s*["'“]${FORMAT_NAME}["'”]`)

export interface GameReading<Of = Game> {
  game: Of
  warnings: Warning[]
}

/** All of a game file but the levels, which are read one by one. */
export interface Outline {
  readonly details: GameDetails
  readonly shared: Shared
  readonly pieces: readonly Piece[]
}

export function isGameSource(source: Source): boolean {
  if (isPng(source.content) || !source.text.includes(FORMAT_NAME)) return false
  if (!GAME_MARK.test(source.text)) return false
  try {
    // Another file may hold one among its own keys.
    return source.json.get('format')?.scalar === FORMAT_NAME
  } catch (error) {
    if (error instanceof InputError) return true
    throw error
  }
}

/** Whether the content is meant as a game file. It may still have faults. */
export function isGameFile(content: Uint8Array | string): boolean {
  try {
    return isGameSource(new Source(content))
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

/**
 * Reads a game, and keeps each level that cannot be read as its text.
 * @throws InputError for a fault outside the levels.
 */
export function readGameFile(
  content: Uint8Array | string,
  fileName?: string,
): GameReading<StoredGame> {
  return inFile(fileName, () => gameIn(new Source(content, { fileName })))
}

export function gameIn(source: Source): GameReading<StoredGame> {
  const { details, shared, pieces } = source.once(readOutline)
  const levels = pieces.map((piece, index) => {
    source.reportProgress(index, pieces.length)
    return readPiece(piece, index, shared, (message) => source.warn(message))
  })
  return { game: { ...details, levels }, warnings: source.warnings.slice(0, MOST_WARNINGS) }
}

/** @throws InputError for any fault, naming level, line and cause. */
export function readGame(content: Uint8Array | string, fileName?: string): GameReading {
  const { game, warnings } = readGameFile(content, fileName)
  const levels = inFile(fileName, () => game.levels.map(wholeLevel))
  return { game: { ...game, levels }, warnings }
}

export function wholeLevel(entry: GameLevel | DamagedLevel, index: number): GameLevel {
  if (entry.level) return entry
  throw new InputError(`${placeInGame(index, entry.name)}: ${entry.problem}`)
}

export function readOutline(source: Source): Outline {
  const { top, pieces } = splitGame(source)
  refuseLaterVersion(top, LATEST_VERSION)
  const { title = source.levelName, ...texts } = top.fields(HEADER)
  top.require('levels')
  const carry = new Set(Array.from(top.itemsOf('carry'), (item) => item.as(carried)))
  const playCodes = Array.from(top.itemsOf('playCodes'), (item) => item.as(anyText))
  if (playCodes.length > LIMITS.things) throw top.require('playCodes').error(tooMany('play codes'))
  const custom = [...top.entries].filter(([key]) => !Object.hasOwn(GAME, key))
  const strays = custom.map(([key]) => key).filter((key) => key !== '$schema')
  if (strays.length > 0) {
    source.warn(`a game has no key ${listed(strays.map(quote))}; such keys are kept as yours`)
  }
  const properties = new Map(custom.map(([key, json]) => [key, tidyJson(json.source)]))
  const context = { width: 0, height: 0, warn: (message: string) => source.warn(message) }
  const [types, look] = [top.get('types'), top.get('look')]
  return {
    details: detailsOf({
      ...texts,
      title,
      carry: [...carry],
      words: readWords(top),
      playCodes,
      properties,
    }),
    shared: {
      types: types ? SECTIONS.types.read(types, context) : [],
      look: look ? SECTIONS.look.read(look, context) : DEFAULT_LOOK,
    },
    pieces,
  }
}

function readWords(top: JsonValue): GameDetails['words'] {
  const json = top.get('words')
  if (!json) return {}
  const words = Object.fromEntries([...json.entries].map(([key, text]) => [key, text.as(word)]))
  const problem = wordsProblem(words)
  if (problem) throw json.error(problem)
  return words
}

/** Without reading the level, and even if it cannot be read. */
export function nameOfPiece(piece: Piece, index: number): string {
  let name: unknown
  try {
    name = piece.parse().get('name')?.scalar
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    name = /^[^[]*?"name"\s*:\s*"([^"\\\n]*)"/.exec(piece.text)?.[1]
  }
  return typeof name === 'string' ? fitName(name) : `Level ${index + 1}`
}

/** One level of a game, as it is written there. */
export const readLevelText = (text: string, index: number, shared: Shared) =>
  readPiece({ text, parse: () => JsonValue.parse(text) }, index, shared, () => {})

export function readPiece(
  piece: Piece,
  index: number,
  shared: Shared,
  warn: (message: string) => void,
): GameLevel | DamagedLevel {
  const warnings: string[] = []
  let entry: GameLevel | DamagedLevel
  try {
    const json = piece.parse()
    if (!json.isObject) throw json.error('it must be an object, as in a level file')
    const level = readLevelObject(json.without('intro'), {
      levelName: `Level ${index + 1}`,
      warn: (message) => warnings.push(message),
      reportProgress() {},
    })
    level.types = withSharedTypes(level.types, shared.types)
    // In version 1 a key of that name is the user's.
    if (!json.get('look') || json.require('version').scalar === 1) level.look = shared.look
    entry = { level, intro: json.fields({ intro: story }).intro ?? '' }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    entry = { name: nameOfPiece(piece, index), text: piece.text, problem: error.message }
  }
  for (const message of warnings) warn(`${placeInGame(index, nameOfEntry(entry))}: ${message}`)
  return entry
}
