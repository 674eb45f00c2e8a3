import { addTo } from '../groups'
import type { LevelStamp, PlayCode, RecordedPlay } from './play-code'

export interface PersonsPlay extends RecordedPlay {
  /** From 1, in the order in which people's codes first came. */
  readonly person: number
}

export interface SortedPlays {
  /** Of the level as it is. */
  readonly plays: PersonsPlay[]
  /** How many are of a level of this name that plays otherwise, and how many of other levels. */
  readonly ofOtherVersions: number
  readonly ofOtherLevels: number
}

type HasEnded = (play: RecordedPlay) => boolean

/** For each play, all that the codes tell of it: a later code repeats a player's earlier plays. */
export function tellingsOf(codes: readonly PlayCode[]): PersonsPlay[][] {
  const people = new Map<number, number>()
  const tellings = new Map<string, PersonsPlay[]>()
  for (const { player, plays } of codes) {
    if (!people.has(player)) people.set(player, people.size + 1)
    for (const play of plays) {
      const key = [player, play.serial, play.level.version].join()
      const telling = { ...play, person: people.get(player)! }
      addTo(tellings, key, telling)
    }
  }
  return [...tellings.values()]
}

/**
 * A later code may take a play further or, after an undo, another way. Codes have no date, but a
 * play that has ended can change no more.
 */
export const latestOf = (tellings: readonly PersonsPlay[], hasEnded: HasEnded): PersonsPlay =>
  tellings.reduce((latest, play) => {
    const isFork = !play.moves.startsWith(latest.moves) && !latest.moves.startsWith(play.moves)
    if (isFork && hasEnded(latest)) return latest
    return (isFork && hasEnded(play)) || play.moves.length >= latest.moves.length ? play : latest
  })

export function sortPlays(
  codes: readonly PlayCode[],
  stamp: LevelStamp,
  hasEnded: HasEnded,
): SortedPlays {
  const all = tellingsOf(codes)
  const own = all.filter(([{ level }]) => level.version === stamp.version)
  const others = all.filter(([{ level }]) => level.version !== stamp.version)
  const ofOtherVersions = others.filter(([{ level }]) => level.name === stamp.name).length
  return {
    plays: own.map((tellings) => latestOf(tellings, hasEnded)),
    ofOtherVersions,
    ofOtherLevels: others.length - ofOtherVersions,
  }
}
