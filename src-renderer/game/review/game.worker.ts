import { expose } from 'comlink'
import { reviewLevel } from '#core/analysis/check'
import {
  reviewInTurn,
  type GameReview,
  type ReviewMemory,
  type StageReview,
} from '#core/analysis/game/review-game'
import { solve } from '#core/analysis/solver/solve'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { gameOf, type Carried } from '#core/game/game'
import { oddsOnArrival } from '#core/game/odds'
import { findStops } from '#core/game/stops'
import type { Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import type { BehaviorPlayer } from '#core/level/player'
import { readCodes } from '#core/playtest/read-codes'
import { atOnce } from '#core/work'

const unpack = (pack: PackedLevel) => atOnce(levelFromPack(pack))

export type WholeReview = Omit<GameReview, 'levels'>

export interface MeasureRequest {
  carry: readonly Carried[]
  /** One that can reach the level: for par, and for a player who has won nothing to bring. */
  arrival: Arrival | null
  players: { player: BehaviorPlayer; arrivals: Arrival[] }[]
  work: number
}

interface ReviewPart {
  levels: StageReview[]
  /** With the last part. */
  whole?: WholeReview
}

const PART_MILLISECONDS = 50

/** The levels of the last review, by names that change with each edit. */
let held = new Map<string, Level>()
const memory: ReviewMemory = new WeakMap()
let reviews: ReturnType<typeof reviewInTurn>

const jobs = {
  judge: (pack: PackedLevel, work: number) => reviewLevel(unpack(pack), { work }),

  heldNames: () => new Set(held.keys()),

  /** @param levels With a pack for each that is not held. */
  beginReview(
    levels: [name: string, pack?: PackedLevel][],
    carry: readonly Carried[],
    work: number,
  ) {
    held = new Map(levels.map(([name, pack]) => [name, pack ? unpack(pack) : held.get(name)!]))
    reviews = reviewInTurn(gameOf([...held.values()], { carry }), { work }, memory)
  },

  reviewOn(): ReviewPart {
    const levels: ReviewPart['levels'] = []
    for (const end = performance.now() + PART_MILLISECONDS; performance.now() < end;) {
      const { done, value } = reviews.next()
      if (done) {
        const { winnable, win, problems, isFinal } = value
        return { levels, whole: { winnable, win, problems, isFinal } }
      }
      levels.push(value)
    }
    return { levels }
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
