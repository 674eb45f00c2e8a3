// How far people got in a whole game, by their play codes.
import type { Level } from '../level/level'
import { levelOfPlay } from '../players/people'
import type { PlayCode, RecordedPlay } from '../playtest/play-code'
import { stampOf } from '../playtest/stamp'
import { Simulation } from '../simulation/simulation'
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

/** A later code repeats a person's earlier plays, and may take one further. */
function playsByPerson(codes: readonly PlayCode[]): RecordedPlay[][][] {
  const people = new Map<number, Map<number, RecordedPlay[]>>()
  for (const { player, plays } of codes) {
    const own = people.get(player) ?? people.set(player, new Map()).get(player)!
    for (const play of plays) own.set(play.serial, [...(own.get(play.serial) ?? []), play])
  }
  return [...people.values()].map((own) =>
    [...own].sort(([a], [b]) => a - b).map(([, tellings]) => tellings),
  )
}

function playOut(level: Level, play: RecordedPlay) {
  const run = new Simulation(levelOfPlay(level, play), play.seed)
  run.run()
  const [hero, isWon] = [run.hero(0), run.hasWon(0)]
  return { play, hero, isWon, isOver: isWon || hero.fate !== 'alive' }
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
      const [{ play, hero, isWon, isOver }] = tellings
        .map((telling) => playOut(level, telling))
        .sort((a, b) => +b.isOver - +a.isOver || b.play.moves.length - a.play.moves.length)
      stops[index].tries++
      lastTries.set(index, {
        person: totals.people + 1,
        seed: play.seed,
        moves: play.moves,
        arrival,
      })
      if (isWon) {
        arrivals.set(index + 1, arrivalOf(hero))
        furthest = Math.max(furthest, index + 1)
      } else if (isOver) stops[index].deaths++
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
