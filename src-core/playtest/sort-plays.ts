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

/**
 * A later code repeats a player's earlier plays, and may take one further or, after an undo, another
 * way. Codes have no date, but a play that has ended can change no more.
 */
export function sortPlays(
  codes: readonly PlayCode[],
  stamp: LevelStamp,
  hasEnded: (play: RecordedPlay) => boolean,
): SortedPlays {
  const isLater = (play: RecordedPlay, other: RecordedPlay): boolean => {
    const isFork = !play.moves.startsWith(other.moves) && !other.moves.startsWith(play.moves)
    if (isFork && play.level.version === stamp.version) {
      if (hasEnded(other)) return false
      if (hasEnded(play)) return true
    }
    return play.moves.length >= other.moves.length
  }
  const people = new Map<number, number>()
  const distinct = new Map<string, PersonsPlay>()
  for (const { player, plays } of codes) {
    if (!people.has(player)) people.set(player, people.size + 1)
    for (const play of plays) {
      const key = [player, play.serial, play.level.version].join()
      const other = distinct.get(key)
      if (other && !isLater(play, other)) continue
      distinct.set(key, { ...play, person: people.get(player)! })
    }
  }
  const all = [...distinct.values()]
  const others = all.filter(({ level }) => level.version !== stamp.version)
  const ofOtherVersions = others.filter(({ level }) => level.name === stamp.name).length
  return {
    plays: all.filter(({ level }) => level.version === stamp.version),
    ofOtherVersions,
    ofOtherLevels: others.length - ofOtherVersions,
  }
}
