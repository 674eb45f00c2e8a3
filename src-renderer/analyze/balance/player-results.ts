import type { Level } from '#core/level/level'
import { playerName, type Player } from '#core/level/player'
import type { BatchReport } from '#core/simulation/batch/report'
import { shallowReactive } from 'vue'
import type { SideBatch } from './side-work'

export interface PlayerResult {
  /** Names the level, seed and runs that it is of. */
  readonly of?: string
  readonly report?: BatchReport
  readonly failure?: string
}

/** The latest batch of each of some players. A result stays, fading, until the next one comes. */
export class PlayerResults {
  private readonly byName = shallowReactive(new Map<string, PlayerResult>())

  get(player: Player): PlayerResult {
    return this.byName.get(playerName(player)) ?? {}
  }

  /** It forgets all other players. */
  batchesOn(level: Level, players: Player[], nameOf: (player: Player) => string): SideBatch[] {
    const { byName } = this
    const wanted = new Map(players.map((player) => [playerName(player), player]))
    for (const name of byName.keys()) if (!wanted.has(name)) byName.delete(name)
    return Array.from(wanted, ([name, player]) => {
      const of = nameOf(player)
      return {
        level: () => level,
        player,
        known: () => (this.get(player).of === of && this.get(player).report?.runs) || 0,
        onReport: (report) => byName.set(name, { of, report }),
        onFailure: (failure) => byName.set(name, { of, failure }),
      }
    })
  }
}
