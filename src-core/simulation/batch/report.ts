import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { DEFEATED, ENDS, FATES, type End } from '../outcome'
import type { CellCounts } from './cell-counts'
import { estimateMean, estimateShare, type Estimate, type Stake } from './estimates'
import { floorOddsOf, type FloorOdds } from './floor-odds'
import { harmOf, hazardOf, type Harm, type Hazard } from './harm'
import { headlineOf, type Headline } from './headline'
import { healthCurveOf, type HealthPoint } from './health-curve'
import { coarseBins, medianRun, type Histogram } from './histogram'
import type { Outcomes } from './outcomes'
import { seedOfRun } from './runner'
import { sortSightings, type Sightings } from './sightings'
import type { Stakes } from './stakes'
import { TOTAL_GOLD, TOTAL_TURNS, type Tally } from './tally'

export interface HeroOdds {
  readonly name: string
  /** Alive or escaped at the end. */
  readonly survival: Estimate
  readonly escape: Estimate
  readonly death: Estimate
  /** Still on the grid at the end. */
  readonly wandering: Estimate
  /** Its two parts: the runs that cleared the level, and the others. */
  readonly cleared: Estimate
  readonly unfinished: Estimate
  readonly gold: Estimate
  /** What it has left at the end of the runs that it lives through. Null if there are none. */
  readonly health: Estimate | null
  /** These three count the runs in which it died too. Gold that it spent was found all the same. */
  readonly kills: Estimate
  readonly items: Estimate
  readonly goldFound: Estimate
}

/** The runs with a value `from` to `to`, both included, and the seed of one, if there is any. */
export interface Bar {
  readonly from: number
  readonly to: number
  readonly count: number
  readonly seed: number | null
}

/** How many heroes died on a cell over all runs, and the seed of a run in which one did. */
export interface Deaths extends Position {
  readonly count: number
  readonly seed: number
}

/** With the heroes that it slew. */
export interface Slayer extends Deaths, Hazard {
  readonly damage: number
}

export interface BatchReport {
  /** The runs finished so far. */
  readonly runs: number
  readonly seed: number
  readonly heroSteps: number
  readonly ends: Record<End, number>
  readonly turns: Estimate
  readonly heroes: readonly HeroOdds[]
  /** The share of all heroes who escaped or survived, or of the runs that cleared the level. */
  readonly headline: Estimate & { readonly measure: Headline }
  /** True if the turn limit ended most runs: a hero who is lost is not doing well. */
  readonly mostRanOutOfTurns: boolean
  /** What all the heroes hold at the end. */
  readonly gold: Estimate
  readonly histograms: { readonly gold: readonly Bar[]; readonly turns: readonly Bar[] }
  /** Seeds of runs, ranked by the headline and then by gold. */
  readonly examples: { readonly best: number; readonly worst: number; readonly typical: number }
  /** The monsters and traps that slew anyone, deadliest first. */
  readonly deadliest: readonly Slayer[]
  /** Those that hurt or slew anyone, the most damage first. */
  readonly harm: readonly Harm[]
  /** The heroes who were defeated by another, over all runs. */
  readonly clashes: number
  /** From turn 0 to the end of the longest run, at up to 129 evenly spaced turns. */
  readonly healthCurve: readonly HealthPoint[]
  /** Every cell where a hero was slain or defeated. */
  readonly deaths: readonly Deaths[]
  /** The difficulty curve, in the level's order. */
  readonly floors: readonly FloorOdds[]
  /** Null unless asked for. The reports of one batch share these arrays, which keep growing. */
  readonly cells: CellCounts | null
  /** Likewise. */
  readonly outcomes: Outcomes | null
}

/** The share of runs that cleared the level. */
export const clearedIn = ({ ends, runs }: BatchReport): Estimate =>
  estimateShare(ends.cleared / runs, runs)

const MOST_BARS = 32

/** @param tally Of one run or more. */
export function reportOn(
  level: Level,
  seed: number,
  tally: Tally,
  stakes: Stakes,
  { cells, outcomes }: Pick<BatchReport, 'cells' | 'outcomes'>,
): BatchReport {
  const { runs, heroSteps } = tally
  const ends = Object.fromEntries(ENDS.map((end, index) => [end, tally.ends[index]]))
  const isLeftToChance = stakes.hasLongOdds || tally.course === 'varies'
  const atStake = (stake = stakes.all) => (isLeftToChance ? stake : undefined)
  const heroes = level.heroes.map(({ name }, hero) => {
    return { name, ...oddsOf(tally, hero, atStake(stakes.heroes[hero])) }
  })
  const measure = headlineOf(level)
  const successes =
    measure === 'cleared'
      ? ends.cleared * heroes.length
      : heroes.reduce((sum, hero) => sum + Math.round(hero[measure].mean * runs), 0)

  const bars = (histogram: Histogram): Bar[] =>
    coarseBins(histogram, MOST_BARS).map(({ run, ...bin }) => {
      return { ...bin, seed: run === null ? null : seedOfRun(seed, run) }
    })
  const places = (sightings: Sightings): Deaths[] =>
    sortSightings(sightings).map(([cell, { count, run }]) => {
      const { x, y } = level.maze.positionOf(cell)
      return { x, y, count, seed: seedOfRun(seed, run) }
    })

  return {
    runs,
    seed,
    heroSteps,
    ends: ends as Record<End, number>,
    turns: estimateMean(tally.totals, TOTAL_TURNS, runs),
    heroes,
    // Heroes of one run affect each other, so the interval counts runs and not heroes.
    headline: { measure, ...estimateShare(successes / (runs * heroes.length || 1), runs) },
    mostRanOutOfTurns: ends['turn-limit'] > runs / 2,
    gold: estimateMean(tally.totals, TOTAL_GOLD, runs, atStake()),
    histograms: { gold: bars(tally.gold), turns: bars(tally.turns) },
    examples: {
      best: seedOfRun(seed, tally.best!.run),
      worst: seedOfRun(seed, tally.worst!.run),
      typical: seedOfRun(seed, medianRun(tally.scores, runs)),
    },
    deadliest: [...tally.slayings]
      .map(([slayer, { count, run }]): Slayer => {
        const hazard = hazardOf(level, slayer)
        const { damage } = (hazard.kind === 'trap' ? level.traps : level.monsters)[hazard.index]
        return { ...hazard, damage, count, seed: seedOfRun(seed, run) }
      })
      .sort((a, b) => b.count - a.count || a.y - b.y || a.x - b.x || a.seed - b.seed),
    harm: harmOf(level, tally, tally.slayings, runs),
    clashes: heroes.reduce((sum, _, hero) => sum + tally.fates[hero * FATES.length + DEFEATED], 0),
    healthCurve: healthCurveOf(tally.healthChanges, level.heroes, runs),
    deaths: places(tally.deaths),
    floors: floorOddsOf(level, tally.floors, runs),
    cells,
    outcomes,
  }
}

function oddsOf(
  { fates, clearings, heroGold, heroHealth, kills, items, goldFound, runs }: Tally,
  hero: number,
  stake?: Stake,
): Omit<HeroOdds, 'name'> {
  const [alive, escaped, slain, defeated] = fates.subarray(hero * FATES.length)
  const share = (count: number): Estimate => estimateShare(count / runs, runs)
  return {
    survival: share(alive + escaped),
    escape: share(escaped),
    death: share(slain + defeated),
    wandering: share(alive),
    cleared: share(clearings[hero]),
    unfinished: share(alive - clearings[hero]),
    gold: estimateMean(heroGold, hero, runs, stake),
    health: alive + escaped > 0 ? estimateMean(heroHealth, hero, alive + escaped) : null,
    kills: estimateMean(kills, hero, runs),
    items: estimateMean(items, hero, runs),
    goldFound: estimateMean(goldFound, hero, runs),
  }
}
