// How far people got in a whole game, by their play codes.
import type { Level } from '../level/level'
import { hasEnded, playedOut } from '../players/people'
import type { PlayCode, RecordedPlay } from '../playtest/play-code'
import { latestOf, tellingsOf, type PersonsPlay } from '../playtest/sort-plays'
import { stampOf } from '../playtest/stamp'
import { arrivalOf, arriveAt, type Arrival } from './arrival'
import type { Carried } from './game'

/** A person's last try at the level where they stopped. */
export interface LastTry extends Pick<RecordedPlay, 'seed' | 'moves'> {
  readonly person: number
  readonly arrival: Arrival | null
}

export interface LevelStop {
  /** People, as is `stopped`. */
  reached: number
  stopped: number
  /** Plays, as is `deaths`. */
  tries: number
  deaths: number
  lastTries: LastTry[]
}

export interface Stops {
  readonly levels: LevelStop[]
  readonly people: number
  readonly finished: number
  /** Plays of a level that has changed since. They show that it was reached, and no more. */
  readonly outdated: number
  readonly ofOtherLevels: number
}

/** For each person, the tellings of each play in turn. */
function playsByPerson(codes: readonly PlayCode[]): PersonsPlay[][][] {
  const people: PersonsPlay[][][] = []
  for (const tellings of tellingsOf(codes)) (people[tellings[0].person] ??= []).push(tellings)
  return people.filter(Boolean).map((plays) => plays.sort(([a], [b]) => a.serial - b.serial))
}

/** Each play is replayed with what that person's latest win of the level before left. */
export function findStops(
  levels: readonly Level[],
  carry: readonly Carried[],
  codes: readonly PlayCode[],
): Stops {
  const stamps = levels.map(stampOf)
  const places = new Map<string, number>()
  for (const [index, { name, version }] of [...stamps.entries()].reverse()) {
    places.set(`${name} ${version}`, index).set(` ${version}`, index).set(`${name} `, index)
  }
  const stops = levels.map((): LevelStop => ({
    reached: 0,
    stopped: 0,
    tries: 0,
    deaths: 0,
    lastTries: [],
  }))
  const totals = { people: 0, finished: 0, outdated: 0, ofOtherLevels: 0 }

  for (const plays of playsByPerson(codes)) {
    const arrivals = new Map<number, Arrival>()
    const lastTries = new Map<number, LastTry>()
    let furthest = -1
    for (const tellings of plays) {
      const { name, version } = tellings[0].level
      const index =
        places.get(`${name} ${version}`) ?? places.get(` ${version}`) ?? places.get(`${name} `)
      if (index === undefined) {
        totals.ofOtherLevels++
        continue
      }
      furthest = Math.max(furthest, index)
      if (stamps[index].version !== version || levels[index].heroes.length === 0) {
        totals.outdated++
        continue
      }
      const arrival = arrivals.get(index) ?? null
      const level = arriveAt(levels[index], carry, arrival)
      const play = latestOf(tellings, (telling) => hasEnded(level, telling))
      const run = playedOut(level, play)
      stops[index].tries++
      lastTries.set(index, {
        person: totals.people + 1,
        seed: play.seed,
        moves: play.moves,
        arrival,
      })
      if (run.hasWon(0)) {
        arrivals.set(index + 1, arrivalOf(run.hero(0)))
        furthest = Math.max(furthest, index + 1)
      } else if (run.hero(0).fate !== 'alive') stops[index].deaths++
    }
    if (furthest < 0) continue
    totals.people++
    for (const stop of stops.slice(0, furthest + 1)) stop.reached++
    if (furthest === levels.length) totals.finished++
    else stops[furthest].stopped++
    if (lastTries.has(furthest)) stops[furthest].lastTries.push(lastTries.get(furthest)!)
  }
  return { levels: stops, ...totals }
}
