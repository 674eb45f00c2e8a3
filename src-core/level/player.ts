// Who plays a level in place of its first hero. Plain data: src-core/players puts it to work.
import { BEHAVIORS, type Behavior } from '../mechanics/hero'
import { choiceProblem, countProblem, LIMITS, numberProblem, refuse } from '../limits'
import { quote } from '../wording'
import { firstInvalid, type Invalid } from './first-invalid'

export interface BehaviorPlayer {
  readonly kind: 'behavior'
  readonly behavior: Behavior
  readonly noise: number
}

/** Real people, by the codes that a published game gave them. */
export interface PeoplePlayer {
  readonly kind: 'people'
  readonly codes: readonly string[]
}

/** A student's JavaScript: src-core/strategies runs it. */
export interface StrategyPlayer {
  readonly kind: 'strategy'
  /** Its file's. */
  readonly name: string
  readonly code: string
  /** Whether it is shown only what the hero has seen. */
  readonly fog: boolean
  /** The most in a turn, if not the usual. */
  readonly steps?: number
}

/** A strategy that is a program of its own, which only the command line can start. */
export interface ProgramPlayer extends Pick<StrategyPlayer, 'name' | 'fog'> {
  readonly kind: 'program'
  readonly command: readonly string[]
  /** The most for an answer, if not the usual. */
  readonly seconds?: number
  /** Whether it is kept between the runs of a batch, and told how each ended. */
  readonly stays?: boolean
}

/** A level never holds one, so that opening a level never runs code. */
export type CodePlayer = StrategyPlayer | ProgramPlayer
export type SavedPlayer = BehaviorPlayer | PeoplePlayer
export type Player = SavedPlayer | CodePlayer

export const isCode = (player: Player | null): player is CodePlayer =>
  player?.kind === 'strategy' || player?.kind === 'program'

interface PlayerKind<Of extends Player> {
  name(player: Of): string
  problem(player: Of): string | null
}

export type ByPlayerKind = { [Of in Player as Of['kind']]: Of }

const PLAYER_KINDS: { [Kind in Player['kind']]: PlayerKind<ByPlayerKind[Kind]> } = {
  behavior: {
    name: ({ behavior, noise }) => (noise > 0 ? `${behavior}:${noise}` : behavior),
    problem: ({ behavior, noise }) =>
      choiceProblem('the behavior', behavior, BEHAVIORS) ??
      numberProblem('the noise', noise, LIMITS.noise),
  },
  people: {
    name: () => 'people',
    problem: ({ codes }) => countProblem('play codes', codes.length),
  },
  strategy: { name: ({ name }) => name, problem: () => null },
  program: { name: ({ name }) => name, problem: () => null },
}

const kindOf = (player: Player) => PLAYER_KINDS[player.kind] as PlayerKind<Player>

export const behaviorPlayer = (behavior: Behavior, noise = 0): BehaviorPlayer => ({
  kind: 'behavior',
  behavior,
  noise,
})

/** Such as `runner:0.2`. It tells a level's players apart, and targets go by it. */
export const playerName = (player: Player): string => kindOf(player).name(player)

export const playerProblem = (player: Player): string | null =>
  choiceProblem("a player's kind", player.kind, Object.keys(PLAYER_KINDS)) ??
  kindOf(player).problem(player)

/** A number as people type it: `0.2`, `.2`, `0,2` or `20%`. NaN for anything else. */
export function parseDecimal(text: string): number {
  const [, digits, percent] =
    /^((?:\d+[.,]?\d*|[.,]\d+)(?:e-?\d+)?)\s*(%?)$/i.exec(text.trim()) ?? []
  if (!digits || /^[1-9]\d{0,2},\d{3}$/.test(digits)) return NaN
  const value = Number(digits.replace(',', '.'))
  return percent ? Number((value / 100).toPrecision(15)) : value
}

/** Reads `runner` or `runner:0.2`. Throws a RangeError that says what is wrong. */
export function parsePlayer(text: string): BehaviorPlayer {
  const [name, ...rest] = text.split(':')
  const behavior = name.trim().toLowerCase() as Behavior
  if (!BEHAVIORS.includes(behavior)) {
    refuse(`there is no player ${quote(name)}; the behaviors are ${BEHAVIORS.join(', ')}`)
  }
  const noise = rest.length > 0 ? parseDecimal(rest.join(':')) : 0
  if (!(noise <= LIMITS.noise.max)) {
    refuse(`the noise of ${quote(text)} must be a number, 0 to 1, as in ${behavior}:0.2`)
  }
  return behaviorPlayer(behavior, noise)
}

/** One of `players` by its name, or else the behavior that the name spells. Throws as `parsePlayer`. */
export const playerNamed = (name: string, players: readonly Player[] = []): Player =>
  players.find((player) => playerName(player) === name) ?? parsePlayer(name)

export function findInvalidPlayer(players: readonly Player[]): Invalid | null {
  const names = new Set<string>()
  return firstInvalid(players, (player, index) => {
    if (index === LIMITS.players) return `a level may have ${LIMITS.players} players`
    const problem = playerProblem(player)
    if (problem) return problem
    const name = playerName(player)
    if (isCode(player)) return `a level cannot hold the strategy ${quote(name)}`
    if (names.has(name)) return `the player ${quote(name)} is there twice`
    names.add(name)
    return null
  })
}
