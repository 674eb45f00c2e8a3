// Real people as a player: the play codes that a level has been given.
import { InputError } from '../input-error'
import type { Level } from '../level/level'
import type { PeoplePlayer, Player } from '../level/player'
import { formatCount, LIMITS } from '../limits'
import type { RecordedPlay } from '../playtest/play-code'
import { readCodes, type FoundCodes } from '../playtest/read-codes'
import { sortPlays, type PersonsPlay, type SortedPlays } from '../playtest/sort-plays'
import { playedLevel, stampOf } from '../playtest/stamp'
import { isDeath } from '../simulation/events'
import { Simulation } from '../simulation/simulation'
import { variantOf } from '../simulation/variant'
import { counted } from '../wording'

export const peopleOf = ({ players }: Pick<Level, 'players'>): PeoplePlayer | undefined =>
  players.find((player) => player.kind === 'people')

const read = new WeakMap<PeoplePlayer, FoundCodes>()

function codesOf(people: PeoplePlayer): FoundCodes {
  try {
    if (!read.has(people)) read.set(people, readCodes(people.codes.join('\n')))
  } catch (error) {
    // Only a file that was edited by hand can be past the limits.
    if (!(error instanceof InputError)) throw error
    read.set(people, { codes: [], problems: [error.message] })
  }
  return read.get(people)!
}

export const playsOf = (level: Level, people: PeoplePlayer): SortedPlays =>
  sortPlays(codesOf(people).codes, stampOf(level), (play) => hasEnded(level, play))

/** The players with these codes as the people's, whose row goes when there are none. */
export function withCodes(players: readonly Player[], codes: readonly string[]): Player[] {
  const people: Player[] = codes.length > 0 ? [{ kind: 'people', codes: [...new Set(codes)] }] : []
  const isThere = peopleOf({ players })
  return isThere
    ? players.flatMap((player) => (player === isThere ? people : player))
    : [...players, ...people]
}

/** Such as "5 plays by 2 people, and 1 of another version of this level". */
export function describePeople(level: Level, people: PeoplePlayer): string {
  const { plays, ofOtherVersions, ofOtherLevels } = playsOf(level, people)
  const persons = counted(new Set(plays.map(({ person }) => person)).size, 'person', 'people')
  const { problems } = codesOf(people)
  const rest = [
    ofOtherVersions > 0 && `${formatCount(ofOtherVersions)} of another version of this level`,
    ofOtherLevels > 0 &&
      `${formatCount(ofOtherLevels)} of ${ofOtherLevels === 1 ? 'another level' : 'other levels'}`,
    problems.length > 0 &&
      counted(problems.length, 'code that cannot be read', 'codes that cannot be read'),
  ].filter(Boolean)
  const own =
    plays.length > 0
      ? `${counted(plays.length, 'play')} by ${persons}`
      : 'No plays of the level as it is'
  return rest.length > 0 ? `${own}; left out: ${rest.join(', ')}` : own
}

/** The level in which a play's seed plays it again. */
export function levelOfPlay(level: Level, { moves }: RecordedPlay): Level {
  const hero = playedLevel(level).heroes[0].with({ behavior: 'script', script: moves, noise: 0 })
  return variantOf(level, { heroes: [hero], rules: { ...level.rules, maxTurns: LIMITS.turns.max } })
}

export function playedOut(level: Level, play: RecordedPlay): Simulation {
  const run = new Simulation(levelOfPlay(level, play), play.seed)
  while (run.step());
  return run
}

export function hasEnded(level: Level, play: RecordedPlay): boolean {
  const run = playedOut(level, play)
  return run.hero(0).fate !== 'alive' || run.end === 'cleared'
}

/** Such as "killed by Ogre on turn 12". */
export function describePlay(level: Level, play: PersonsPlay): string {
  const run = playedOut(level, play)
  const death = run.events.find(({ type }) => isDeath(type))
  const { x, y, health } = run.hero(0)
  if (death) {
    const slayer =
      'monster' in death
        ? death.monster || 'a monster'
        : ('trap' in death && death.trap) || 'a trap'
    return `killed by ${slayer} on turn ${formatCount(run.turn)}`
  }
  const turns = counted(run.turn, 'turn')
  return run.hasWon(0)
    ? `won in ${turns}, with ${formatCount(health)} health`
    : `stopped at (${x}, ${y}) after ${turns}`
}
