import { solve } from '../analysis/solver/solve'
import { judge, type Verdict } from '../analysis/solver/verdict'
import { TimeLimit } from '../analysis/time-limit'
import { arrivalOf, arriveAt, type Arrival } from '../game/arrival'
import type { Carried } from '../game/game'
import { InputError } from '../input-error'
import type { Level } from '../level/level'
import { levelProblem } from '../level/validity'
import type { Move } from '../maze/move'
import { playedLevel, stampOf } from '../playtest/stamp'
import { Play } from '../simulation/timeline/play'
import { counted } from '../wording'
import { packLevel, type PreparedLevel } from './game-data'
import { SECONDS_A_LEVEL } from './time-shares'

const NO_PLAYS = { shortest: null, haul: null }

const DOUBTS = {
  limit: 'no way to win it was found in the time, so it may be impossible',
  luck: 'it can be won only with lucky rolls',
  movers: 'no way past its moving monsters was found, so it may be impossible',
}

function verdictWarning({ aim, winnable, doubt }: Verdict): string | null {
  if (winnable === 'yes' && doubt === 'limit')
    return 'no way to win it without lucky rolls was found in the time'
  if (winnable !== 'no') return doubt && DOUBTS[doubt]
  if (aim === null) return 'it cannot be won: it has no exit, and no gold, monster or item to clear'
  return `it cannot be won: ${aim === 'escape' ? 'no exit can be reached' : 'it cannot be cleared'} alive`
}

const OTHER_ARRIVALS =
  'no win was found with what the solver carried in; checking the game tries every arrival'

export interface PrepareOptions {
  /** For all of its searches together. With 0, it makes none. */
  readonly seconds?: number
  readonly carry?: readonly Carried[]
  /** The `departures` of the level before. With none, the hero has the level's own values. */
  readonly arrivals?: readonly Arrival[]
}

/** What the hero has after each of these plays, without repeats. */
function departuresOf(level: Level, scripts: (string | undefined)[], seed = 1): Arrival[] {
  const all = [...new Set(scripts)].flatMap((script) => {
    if (script === undefined) return []
    const play = new Play(level, seed, 0)
    for (const move of script) play.move(move as Move)
    const hero = play.now.hero(0)
    return hero.fate === 'escaped' || play.now.end === 'cleared' ? arrivalOf(hero) : []
  })
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
}

/**
 * Judges a level, finds its par and packs it.
 * @throws InputError if it cannot be played at all.
 */
export function prepareLevel(whole: Level, options: PrepareOptions = {}): PreparedLevel {
  const { seconds = SECONDS_A_LEVEL, carry = [], arrivals = [] } = options
  const [limit, work] = [new TimeLimit(seconds), seconds > 0 ? undefined : 0]
  const problem =
    whole.heroes.length === 0 ? 'it has no hero to play; place one first' : levelProblem(whole)
  if (problem) throw new InputError(problem)
  const own = playedLevel(whole)
  const [packed, stamp] = [packLevel(own), stampOf(own)]

  // Failing those, the level's own values may still give it a par.
  const starts = new Set([...arrivals.map((each) => arriveAt(own, carry, each)), own])
  let level!: Level
  let verdict!: Verdict
  for (level of starts) {
    verdict = judge(level, { seconds: limit.left / 2, work })
    if (verdict.winnable === 'yes') break
  }
  const { aim, win } = verdict
  const isLost = verdict.winnable === 'no'
  const { shortest, haul } = isLost
    ? NO_PLAYS
    : solve(level, { seconds: limit.left, work, questions: ['shortest', 'haul'] })
  const gold = aim === 'escape' && haul?.gold
  const isCarriedInto = options.arrivals !== undefined && carry.length > 0
  const mayArriveBetter =
    isCarriedInto && aim !== null && level === own && verdict.winnable !== 'unknown'
  const others = whole.heroes.length - 1
  const warnings = [
    mayArriveBetter ? OTHER_ARRIVALS : verdictWarning(verdict),
    others > 0 &&
      `the player is ${level.heroes[0].name}, alone; the game leaves out ${counted(others, 'other hero', 'other heroes')}`,
  ]
  const scripts = carry.length > 0 ? [haul?.script, win?.script, shortest?.script] : []
  return {
    packed,
    stamp,
    par: isLost ? {} : { turns: shortest?.turns ?? win?.script.length, ...(gold && { gold }) },
    winnable: mayArriveBetter ? 'unknown' : verdict.winnable,
    warnings: warnings.filter((warning) => typeof warning === 'string'),
    departures: departuresOf(level, scripts, win?.seed),
  }
}
