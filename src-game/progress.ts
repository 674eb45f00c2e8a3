import type { Arrival } from '#core/game/arrival'
import { BITS, latestPlays, type LevelStamp, type RecordedPlay } from '#core/playtest/play-code'

/** Levels go by their stamps' versions, so a game that is published again keeps what still fits. */
export interface Progress {
  player: number
  serial: number
  isMuted: boolean
  hasFog: boolean
  hasPad: boolean
  /** The place of the level last played, and its version. */
  last: [index: number, version: number] | null
  /** The fewest turns in which each was won. */
  best: Record<number, number>
  /** In a whole game: what the hero had at each level's latest win. */
  wins: Record<string, Arrival>
  /** `start` tells apart the ways in which a whole game can begin the same level. */
  unfinished: Record<number, { seed: number; moves: string; serial: number; start?: string }>
  /** Won, lost or given up. */
  plays: RecordedPlay[]
  /** Those of the game that saved it. */
  levels: LevelStamp[]
}

export type Setting = 'isMuted' | 'hasFog' | 'hasPad'

export const randomBelow = (bound: number): number => Math.floor(Math.random() * bound)

export const freshProgress = (): Progress => ({
  player: randomBelow(2 ** BITS.player),
  serial: 0,
  isMuted: false,
  hasFog: false,
  hasPad: false,
  wins: {},
  last: null,
  best: {},
  unfinished: {},
  plays: [],
  levels: [],
})

const isCount = (value: number) => Number.isInteger(value) && value >= 0 && value < 2 ** 32
const isPlay = ({ seed, serial, moves }: Progress['unfinished'][number]) =>
  isCount(seed) && isCount(serial - 1) && /^[wasd.]*$/.test(moves.toString())

const isArrival = ({ health, attack, defense, gold, keys }: Arrival) =>
  [health, attack, defense, gold].every((amount) => Number.isSafeInteger(amount) && amount >= 0) &&
  keys.every((key) => typeof key === 'string' && key !== '')

const isSound = ({ player, serial, best, wins, unfinished, plays, levels }: Progress) =>
  Object.values(wins).every(isArrival) &&
  [player, serial, ...Object.values(best)].every(isCount) &&
  [...levels, ...plays.map(({ level }) => level)].every(({ version }) => isCount(version)) &&
  [...Object.values(unfinished), ...plays].every(isPlay)

/** Null if there is none, or it is damaged. */
export function readProgress(text: string | null): Progress | null {
  try {
    const saved = text && { ...freshProgress(), ...JSON.parse(text) }
    return saved && isSound(saved) ? saved : null
  } catch {
    return null
  }
}

export const bySerial = (plays: RecordedPlay[]): RecordedPlay[] =>
  latestPlays(
    [...new Map(plays.map((play) => [play.serial, play])).values()].sort(
      (a, b) => a.serial - b.serial,
    ),
  )

/** The moves on record for a play, which another tab may have added to. */
export function keptMoves({ unfinished, plays }: Progress, serial: number): string | undefined {
  return [...Object.values(unfinished), ...plays].find((play) => play.serial === serial)?.moves
}

/** Puts a play on record, in place of its earlier self. */
export function keepPlay(progress: Progress, play: RecordedPlay, isOver: boolean): void {
  const { level, ...going } = play
  const { unfinished } = progress
  if (unfinished[level.version]?.serial === play.serial) delete unfinished[level.version]
  progress.plays = progress.plays.filter(({ serial }) => serial !== play.serial)
  if (isOver) progress.plays = bySerial([...progress.plays, play])
  else if (play.moves) {
    // A level is taken up where it was last played. What another tab had going stays on record.
    const other = unfinished[level.version]
    if (other) progress.plays = bySerial([...progress.plays, { ...other, level }])
    unfinished[level.version] = going
  }
}
