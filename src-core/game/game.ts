import type { Level } from '../level/level'
import { NO_PROPERTIES, type Properties } from '../level/thing'
import { choiceProblem, countProblem, formatCount, LIMITS, nameProblem } from '../limits'
import { quote } from '../wording'

export const CARRIED = ['health', 'attack', 'defense', 'gold', 'keys'] as const
export type Carried = (typeof CARRIED)[number]

/** All of a game but its levels. An empty text is skipped. */
export interface GameDetails {
  readonly title: string
  readonly author: string
  readonly intro: string
  readonly ending: string
  /** What the first hero takes from each level to the next. */
  readonly carry: readonly Carried[]
  /** In place of the published game's fixed words, by their keys. Read it with `Object.hasOwn`. */
  readonly words: Readonly<Record<string, string>>
  /** What people who played the published game sent back. */
  readonly playCodes?: readonly string[]
  /** The keys of its file that are the user's own. */
  readonly properties?: Properties
}

export interface GameLevel {
  /** Complete, with the game's types and art. */
  readonly level: Level
  readonly intro: string
}

/** A level of a game file that cannot be read. Saving writes its text back as it was. */
export interface DamagedLevel {
  readonly level?: undefined
  readonly name: string
  readonly text: string
  /** With the line in the file that it came from. */
  readonly problem: string
}

export const nameOfEntry = (entry: GameLevel | DamagedLevel): string =>
  entry.level ? entry.level.name : entry.name

/** To head a message: `level 3, "Crypt"`. */
export const placeInGame = (index: number, name: string): string =>
  `level ${index + 1}${name === `Level ${index + 1}` ? '' : `, ${quote(name)}`}`

/** Levels that are played in turn. Their types and art are shared by being the same in each. */
export interface Game<Entry = GameLevel> extends GameDetails {
  readonly levels: readonly Entry[]
}

/** A game as a file may hold it. */
export type StoredGame = Game<GameLevel | DamagedLevel>

const DEFAULT_DETAILS: GameDetails = {
  title: 'Untitled',
  author: '',
  intro: '',
  ending: '',
  carry: [],
  words: {},
  playCodes: [],
  properties: NO_PROPERTIES,
}

const DETAIL_KEYS = Object.keys(DEFAULT_DETAILS) as readonly (keyof GameDetails)[]

/** Just the details of a game. What is missing gets its default. */
export const detailsOf = (source: Partial<GameDetails>): GameDetails =>
  Object.fromEntries(
    DETAIL_KEYS.map((key) => [key, source[key] ?? DEFAULT_DETAILS[key]]),
  ) as unknown as GameDetails

/** A game of levels that have no intros. */
export const gameOf = (levels: readonly Level[], details: Partial<GameDetails> = {}): Game => ({
  ...detailsOf(details),
  levels: levels.map((level) => ({ level, intro: '' })),
})

export const storyProblem = (subject: string, text: string): string | null =>
  nameProblem(subject, text, LIMITS.storyLength)

export function levelCountProblem(count: number): string | null {
  if (count <= LIMITS.levels) return null
  return `there are too many levels; the most is ${formatCount(LIMITS.levels)}`
}

export function wordsProblem(words: GameDetails['words']): string | null {
  const entries = Object.entries(words)
  if (entries.length > LIMITS.words) {
    return `there are too many words; the most is ${formatCount(LIMITS.words)}`
  }
  const problems = entries.map(
    ([key, text]) =>
      nameProblem("a word's key", key) ??
      nameProblem(`the word ${quote(key)}`, text, LIMITS.textLength),
  )
  return problems.find(Boolean) ?? null
}

export const detailsProblem = (details: GameDetails): string | null =>
  nameProblem("the game's title", details.title) ??
  nameProblem("the game's author", details.author) ??
  storyProblem("the game's intro", details.intro) ??
  storyProblem("the game's ending", details.ending) ??
  details.carry.map((one) => choiceProblem('what is carried', one, CARRIED)).find(Boolean) ??
  wordsProblem(details.words) ??
  countProblem('play codes', details.playCodes?.length ?? 0)
