// What a published page holds, and how its script gets the levels back.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import { fromBase64, toBase64 } from '../formats/packing/base64'
import type { GameDetails } from '../game/game'
import { PICTURE_PATTERN, PNG_URL_START } from '../level/look'
import { byKind, fieldsOf } from '../mechanics/kinds'
import type { AnyThing, Level, LevelSettings } from '../level/level'
import { levelFromData, type LevelData } from '../level/level-data'
import { valuesOf } from '../level/thing'
import type { LevelStamp } from '../playtest/play-code'

export const DATA_ID = 'game-data'

/** What the solver found. */
export interface Par {
  readonly turns?: number
  readonly gold?: number
}

export interface GameOptions {
  readonly title: string
  /** Whether the player must play in fog. Otherwise it is the player's choice. */
  readonly fog: boolean
  /** For every play. Without one, each play draws its own. */
  readonly seed?: number
  /** Whether a whole game offers play codes. Levels without a game always do. */
  readonly playtest?: boolean
}

/** What makes levels a whole game. */
export type Story = Pick<GameDetails, 'author' | 'intro' | 'ending' | 'carry' | 'words'>

export const storyOf = ({ author, intro, ending, carry, words }: Story): Story => ({
  author,
  intro,
  ending,
  carry,
  words,
})

export interface PackedLevel extends Pick<
  LevelSettings,
  'name' | 'rules' | 'floors' | 'signals' | 'types' | 'look'
> {
  readonly width: number
  readonly height: number
  /** Deflated, in base64. */
  readonly cells: string
  readonly gold: string
  /** As JSON. */
  readonly things: string
}

export interface PublishedLevel {
  readonly packed: PackedLevel
  readonly stamp: LevelStamp
  readonly par: Par
  readonly intro?: string
}

export interface PreparedLevel extends PublishedLevel {
  readonly winnable: 'yes' | 'no' | 'unknown'
  /** What the designer should know before handing it out. */
  readonly warnings: string[]
}

export const gameLevelOf = ({ packed, stamp, par, intro }: PreparedLevel): PublishedLevel => ({
  packed,
  stamp,
  par,
  ...(intro && { intro }),
})

export interface GameData extends GameOptions {
  readonly levels: readonly PublishedLevel[]
  readonly story?: Story
}

const pack = (bytes: Uint8Array) => toBase64(deflateSync(bytes))
const unpack = (text: string) => inflateSync(fromBase64(text)!)

const PICTURE_KEYS = ['picture', 'wall', 'floor']

/**
 * In ASCII with no markup. Levels are deflated together, as they have much in common, and a user's
 * picture stands once, however many use it.
 */
export function stringifyGameData(data: GameData): { text: string; pictures: string[] } {
  const places = new Map<string, number>()
  const body = JSON.stringify(data, (key, value: unknown) => {
    const isPicture =
      PICTURE_KEYS.includes(key) &&
      typeof value === 'string' &&
      value.startsWith(PNG_URL_START) &&
      PICTURE_PATTERN.test(value)
    if (isPicture && !places.has(value as string)) places.set(value as string, places.size)
    return isPicture ? places.get(value as string) : value
  })
  const pictures = [...places.keys()]
  return { text: JSON.stringify([pack(strToU8(body)), ...pictures]), pictures }
}

export function parseGameData(text: string): GameData {
  const [body, ...pictures] = JSON.parse(text) as string[]
  return JSON.parse(strFromU8(unpack(body)), (key, value: unknown) =>
    PICTURE_KEYS.includes(key) && typeof value === 'number' ? pictures[value] : value,
  )
}

/** Eight cells a byte deflate to under half of what a byte each does. */
function toBits(cells: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(cells.length / 8))
  for (let cell = 0; cell < cells.length; cell++) bits[cell >> 3] |= cells[cell] << (cell & 7)
  return bits
}

const fromBits = (bits: Uint8Array, count: number): Uint8Array =>
  new Uint8Array(count).map((_, cell) => (bits[cell >> 3] >> (cell & 7)) & 1)

function recordOf(thing: AnyThing): object {
  const values = valuesOf(thing)
  const own = fieldsOf(thing.kind).filter(([key, { initial }]) => values[key] !== initial)
  return { x: thing.x, y: thing.y, ...Object.fromEntries(own.map(([key]) => [key, values[key]])) }
}

/** A user's own properties and unused types are the designer's business, and are left out. */
export function packLevel(level: Level): PackedLevel {
  const { name, rules, floors, signals, look, width, height, maze, terrain } = level
  const used = byKind((kind) => new Set(level.things(kind).map(({ type }) => type)))
  const types = level.types.filter(({ list, name }) => used[list].has(name))
  return {
    ...{ name, rules, floors, signals, look, width, height },
    types: types.map((type) => ({ ...type, values: {} })),
    cells: pack(toBits(maze.cells)),
    gold: pack(new Uint8Array(terrain.gold.slice().buffer)),
    things: JSON.stringify(byKind((kind) => level.things(kind).map(recordOf))),
  }
}

export function unpackLevel({ cells, gold, things, ...rest }: PackedLevel): Level {
  const grids = {
    cells: fromBits(unpack(cells), rest.width * rest.height),
    gold: new Uint32Array(unpack(gold).slice().buffer),
  }
  return levelFromData({ ...rest, ...grids, ...JSON.parse(things) } as LevelData)
}
