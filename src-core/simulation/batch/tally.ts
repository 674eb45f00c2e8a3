import type { Engine } from '../engine/engine'
import { ENDS, ESCAPED, FATES, isDead, SLAIN } from '../outcome'
import { mergeCourses, type Course } from './courses'
import type { Deeds } from './deeds'
import { mergeFloorTallies, newFloorTally, type FloorTally } from './floor-odds'
import { addDealt, type HarmTally } from './harm'
import type { Headline } from './headline'
import { coverTurn, mergeHealthChanges, newHealthChanges } from './health-curve'
import { addToHistogram, mergeHistograms, newHistogram, type Histogram } from './histogram'
import { addValue, mergeMoments, newMoments, type Moments } from './moments'
import { addSighting, mergeSightings, type Sightings } from './sightings'

/** How well a run went for its heroes. */
export interface Standing {
  readonly run: number
  /** The heroes who count toward the headline. A level that is cleared is so for all. */
  readonly successes: number
  readonly survivors: number
  readonly gold: number
  readonly turns: number
}

/**
 * What some runs of a batch came to. It is plain data, to pass between threads; it is exact, so
 * that merging in any order gives the same; and it does not grow with the runs.
 */
export interface Tally extends HarmTally {
  runs: number
  heroSteps: number
  /** By place in `ENDS`. */
  readonly ends: Float64Array
  /** By hero, and then by place in `FATES`. */
  readonly fates: Float64Array
  /** By hero: the runs that cleared the level with it on the grid. */
  readonly clearings: Float64Array
  readonly heroGold: Moments
  /** Of each hero, in the runs that it lived through. */
  readonly heroHealth: Moments
  /** Of each hero, in all runs. */
  readonly kills: Moments
  readonly items: Moments
  readonly goldFound: Moments
  readonly totals: Moments
  readonly gold: Histogram
  readonly turns: Histogram
  /** Of successes and then gold, as one number: its median is a typical run. */
  readonly scores: Histogram
  /** By cell. */
  readonly deaths: Sightings
  /** By monster, and then by trap: see `RunState.slayers`. */
  readonly slayings: Sightings
  readonly floors: FloorTally
  course: Course
  best: Standing | null
  worst: Standing | null
}

// The columns of `totals`.
export const TOTAL_GOLD = 0
export const TOTAL_TURNS = 1

export const newTally = (heroCount: number, floorCount: number): Tally => ({
  runs: 0,
  heroSteps: 0,
  ends: new Float64Array(ENDS.length),
  fates: new Float64Array(heroCount * FATES.length),
  clearings: new Float64Array(heroCount),
  heroGold: newMoments(heroCount),
  heroHealth: newMoments(heroCount),
  kills: newMoments(heroCount),
  items: newMoments(heroCount),
  goldFound: newMoments(heroCount),
  totals: newMoments(2),
  gold: newHistogram(),
  turns: newHistogram(),
  scores: newHistogram(),
  deaths: new Map(),
  slayings: new Map(),
  dealt: new Map(),
  healthChanges: newHealthChanges(),
  floors: newFloorTally(floorCount),
  course: null,
  best: null,
  worst: null,
})

/** Counts the run that `engine` has just finished. */
export function addRun(
  tally: Tally,
  { board, state, end }: Engine,
  deeds: Deeds,
  headline: Headline,
  run: number,
): Standing {
  const { fates, cells, wallets, health, turn: turns } = state
  let escapes = 0
  let survivors = 0
  let gold = 0
  for (let hero = 0; hero < fates.length; hero++) {
    const fate = fates[hero]
    tally.fates[hero * FATES.length + fate]++
    addValue(tally.kills, hero, deeds.kills[hero])
    addValue(tally.items, hero, deeds.items[hero])
    addValue(tally.goldFound, hero, deeds.goldFoundBy(hero))
    if (isDead(fate)) {
      addSighting(tally.deaths, cells[hero], run)
      if (fate === SLAIN) addSighting(tally.slayings, state.slayers[hero], run)
      continue
    }
    survivors++
    if (fate === ESCAPED) escapes++
    else if (end === 'cleared') tally.clearings[hero]++
    gold += wallets[hero]
    addValue(tally.heroGold, hero, wallets[hero])
    addValue(tally.heroHealth, hero, health[hero])
  }

  const clearers = end === 'cleared' ? fates.length : 0
  const successes = headline === 'escape' ? escapes : headline === 'cleared' ? clearers : survivors
  tally.runs++
  tally.ends[ENDS.indexOf(end!)]++
  addValue(tally.totals, TOTAL_GOLD, gold)
  addValue(tally.totals, TOTAL_TURNS, turns)
  addToHistogram(tally.gold, gold, run)
  addToHistogram(tally.turns, turns, run)
  addToHistogram(tally.scores, successes * (board.mostGold + 1) + gold, run)
  coverTurn(tally.healthChanges, turns)
  const standing = { run, successes, survivors, gold, turns }
  keepIfExtreme(tally, standing)
  return standing
}

export function mergeTallies(into: Tally, from: Tally): void {
  into.runs += from.runs
  into.heroSteps += from.heroSteps
  from.ends.forEach((count, index) => (into.ends[index] += count))
  from.fates.forEach((count, index) => (into.fates[index] += count))
  from.clearings.forEach((count, index) => (into.clearings[index] += count))
  for (const key of ['heroGold', 'heroHealth', 'kills', 'items', 'goldFound', 'totals'] as const) {
    mergeMoments(into[key], from[key])
  }
  mergeHistograms(into.gold, from.gold)
  mergeHistograms(into.turns, from.turns)
  mergeHistograms(into.scores, from.scores)
  mergeSightings(into.deaths, from.deaths)
  mergeSightings(into.slayings, from.slayings)
  from.dealt.forEach((damage, slayer) => addDealt(into.dealt, slayer, damage))
  mergeHealthChanges(into.healthChanges, from.healthChanges)
  mergeFloorTallies(into.floors, from.floors)
  into.course = mergeCourses(into.course, from.course)
  if (from.best) keepIfExtreme(into, from.best)
  if (from.worst) keepIfExtreme(into, from.worst)
}

/** Above zero if `a` went better. Success is better sooner, and failure later. */
const compare = (a: Standing, b: Standing): number =>
  a.successes - b.successes ||
  a.survivors - b.survivors ||
  a.gold - b.gold ||
  (a.successes > 0 ? b.turns - a.turns : a.turns - b.turns)

function keepIfExtreme(tally: Tally, standing: Standing): void {
  const { best, worst } = tally
  if (!best || (compare(standing, best) || best.run - standing.run) > 0) tally.best = standing
  if (!worst || (compare(worst, standing) || worst.run - standing.run) > 0) tally.worst = standing
}
