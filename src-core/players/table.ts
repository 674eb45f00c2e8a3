import { isPuzzle } from '../level/is-puzzle'
import type { Level } from '../level/level'
import { behaviorPlayer, playerName, playerNamed, type Player } from '../level/player'
import { isPlayed } from '../level/target'

/** One of each kind that needs nothing written, from the best informed to the least. */
export const USUAL_PLAYERS: readonly Player[] = (
  ['runner', 'collector', 'hunter', 'cautious', 'explorer', 'wall-follower', 'random'] as const
).map((behavior) => behaviorPlayer(behavior))

export const EXPERT = behaviorPlayer('expert')

export const isExpert = (player: Player | null): boolean =>
  player?.kind === 'behavior' && player.behavior === 'expert'

/**
 * The rows of a level's table: its own players, those that its targets name, and the usual ones.
 * The expert takes long, so it comes by itself only into a puzzle, or first if the others never win.
 */
export function tablePlayers(level: Level, needsExpert = false): Player[] {
  const { players, targets } = level
  const aimedAt = targets.filter(isPlayed).map(({ player }) => playerNamed(player, players))
  const expert = needsExpert || isPuzzle(level) ? [EXPERT] : []
  const rows = new Map<string, Player>()
  for (const player of [...players, ...aimedAt, ...USUAL_PLAYERS, ...expert]) {
    if (!rows.has(playerName(player))) rows.set(playerName(player), player)
  }
  const all = [...rows.values()]
  return needsExpert ? [...all.filter(isExpert), ...all.filter((one) => !isExpert(one))] : all
}
