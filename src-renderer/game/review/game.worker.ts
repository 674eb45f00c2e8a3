import { expose } from 'comlink'
import { reviewLevel } from '#core/analysis/check'
import { reviewGame, type GameReview } from '#core/analysis/game/review-game'
import { solve } from '#core/analysis/solver/solve'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { gameOf, type Carried } from '#core/game/game'
import { oddsOnArrival } from '#core/game/odds'
import { findStops } from '#core/game/stops'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import type { BehaviorPlayer } from '#core/level/player'
import { readCodes } from '#core/playtest/read-codes'
import { atOnce } from '#core/work'
import { verdictOf, type LevelVerdict } from './standing'

const unpack = (pack: PackedLevel) => atOnce(levelFromPack(pack))

export type WholeReview = Omit<GameReview, 'levels'>

export interface MeasureRequest {
  carry: readonly Carried[]
  /** One that can reach the level: for par, and for a player who has won nothing to bring. */
  arrival: Arrival | null
  players: { player: BehaviorPlayer; arrivals: Arrival[] }[]
  work: number
}

const jobs = {
  judge: (pack: PackedLevel, work: number) => verdictOf(reviewLevel(unpack(pack), { work })),

  async review(
    packs: PackedLevel[],
    carry: readonly Carried[],
    work: number,
    hear: (index: number, verdict: LevelVerdict, arrival: Arrival | null) => void,
  ): Promise<WholeReview> {
    const heard: unknown[] = []
    const { winnable, win, problems, isFinal } = reviewGame(gameOf(packs.map(unpack), { carry }), {
      work,
      onLevel: (review, index) => void heard.push(hear(index, verdictOf(review), review.arrival)),
    })
    await Promise.all(heard)
    return { winnable, win, problems, isFinal }
  },

  findStops: (packs: PackedLevel[], carry: readonly Carried[], codes: readonly string[]) =>
    findStops(packs.map(unpack), carry, readCodes(codes.join('\n')).codes),

  measure(pack: PackedLevel, { carry, arrival, players, work }: MeasureRequest) {
    const level = unpack(pack)
    if (level.heroes.length === 0) return { par: null, odds: [] }
    const { shortest } = solve(arriveAt(level, carry, arrival), { work, questions: ['shortest'] })
    const odds = players.map(({ player, arrivals }) =>
      oddsOnArrival(level, player, carry, arrivals.length > 0 || !arrival ? arrivals : [arrival]),
    )
    return { par: shortest?.turns ?? null, odds }
  },
}

export type GameJobs = typeof jobs

expose(jobs)
