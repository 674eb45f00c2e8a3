import { hasPlainWays } from '../../level/is-puzzle'
import { allThings, type Level } from '../../level/level'
import { isSameCell } from '../../maze/cell'
import type { ThingKind } from '../../mechanics/kinds'
import { at, thingAt } from '../phrases'
import type { Reason } from '../solver/reason'
import type { SoftLock } from '../solver/soft-lock'
import type { Verdict } from '../solver/verdict'
import { asWarning, problem, problems, ranOut, type Problem } from './problem'
import type { Reach } from './reach'

/** What the solver makes of the level for one hero. */
export interface Judgment {
  /** Its place in the level's list. */
  readonly hero: number
  readonly verdict: Verdict
  /** Why it cannot be won, if that is so and known. */
  readonly reason: Reason | null
}

/** Exits that cannot be reached. `judgments` may cover only some of the heroes. */
export function exitProblems(reach: Reach, judgments: readonly Judgment[]): Problem[] {
  const { exits, heroes, monsters, traps, maze } = reach.level
  const isLost =
    judgments.length === heroes.length &&
    judgments.every(({ verdict }) => verdict.winnable === 'no')
  const reasons = isLost ? judgments.flatMap(({ reason }) => reason ?? []) : []
  const why = (cause: Reason['cause']) => reasons.find((reason) => reason.cause === cause)
  const unexplained = monsters.length + traps.length > 0 ? 'damage' : 'locks'
  const lostTo = (why('damage') ?? reasons[0])?.cause ?? unexplained
  const barTo = ({ x, y }: Level['exits'][number]) => reach.barOn(maze.indexOf(x, y))

  function barredBy(
    bar: Reason['cause'],
    kind: Problem['kind'],
    deed: string,
    manner = '',
  ): Problem[] {
    const barred = exits.filter((exit) => (barTo(exit) ?? (isLost && lostTo)) === bar)
    const reason = why(bar) ?? (bar === 'damage' ? why('locks') : undefined)
    return problems(
      kind,
      barred,
      (exit) => `no hero can ${deed} the exit ${at(exit)}${manner}`,
    ).map((found, index) => {
      // One hero may clear a way for another, which only walls and missing keys rule out.
      const isTrueOfAll = heroes.length === 1 || (bar !== 'damage' && barTo(barred[index]) === bar)
      const isTold = reason && index === 0 && barTo(barred[index]) !== 'walls'
      const explained = isTold ? { ...found, reason } : found
      return isTrueOfAll ? explained : asWarning(explained, manner ? '' : ' on its own')
    })
  }
  return [
    ...barredBy('walls', 'exit-unreachable', 'reach'),
    ...barredBy('locks', 'exit-locked', 'open a way to'),
    ...barredBy('damage', 'exit-deadly', 'reach', ' alive on its own'),
  ]
}

/** The first of these that is on a soft lock's cell is what its move does. */
const DEEDS: Partial<Record<ThingKind, string>> = {
  doors: 'open',
  portals: 'take',
  levers: 'pull',
  shops: 'buy from',
  signs: 'read',
  items: 'take',
  monsters: 'kill',
}

export function deedOf(level: Level, { place }: SoftLock): string {
  const there = allThings(level).filter((thing) => isSameCell(thing, place))
  const [thing] = Object.keys(DEEDS).flatMap((kind) => there.filter((each) => each.kind === kind))
  if (!thing) return `go to (${place.x}, ${place.y})`
  return `${DEEDS[thing.kind]} ${thing.kind === 'portals' ? `the portal ${at(place)}` : thingAt(thing)}`
}

/** One for each move by which some hero was found to lose. */
export function softLockProblems(level: Level, judgments: readonly Judgment[]): Problem[] {
  const found = new Map<string, Problem>()
  // Where nothing but portals leads astray, no other hero can help.
  const mayBeHelped =
    level.heroes.length > 1 &&
    allThings(level).some(({ kind }) => !/heroes|exits|portals/.test(kind))
  for (const { hero, verdict } of judgments) {
    const { softLock, isSoftLockSure } = verdict
    if (typeof softLock === 'string') continue
    const deed = deedOf(level, softLock)
    const message = `soft lock: ${level.heroes[hero].name} can ${deed}, and then reach no exit any more`
    const error = {
      ...problem('soft-lock', message, softLock.place),
      hero,
      script: softLock.script,
    }
    const doubt = !isSoftLockSure
      ? ', if the monsters stand still'
      : mayBeHelped
        ? ' on its own'
        : ''
    if (!found.has(deed)) found.set(deed, doubt ? asWarning(error, doubt) : error)
  }
  return [...found.values()]
}

/** Silence must not pass for a proof. */
export function doubtProblems(level: Level, judgments: readonly Judgment[]): Problem[] {
  const { exits, heroes, doors, portals, blocks } = level
  if (exits.length + blocks.length === 0) return []
  const verdicts = judgments.map(({ verdict }) => verdict)
  const doubts: Problem[] = []
  const doubt = (message: string) => doubts.push(problem('undecided', message))
  if (!verdicts.some(({ winnable }) => winnable === 'yes')) {
    if (verdicts.some(({ doubt }) => doubt === 'limit')) doubts.push(ranOut('the level can be won'))
    else if (verdicts.some(({ doubt }) => doubt === 'movers'))
      doubt('no win was found, but there may be one as the monsters move')
  }
  if (verdicts.some(({ softLock }) => softLock === 'unknown'))
    doubts.push(ranOut('there is a soft lock'))
  else if (verdicts.some(({ softLock, isSoftLockSure }) => softLock === 'none' && !isSoftLockSure))
    doubt('there is no soft lock while the monsters stand still, but there may be one as they move')
  const mayShutWays = doors.length + portals.length > 0 || !hasPlainWays(level)
  if (exits.length > 0 && judgments.length < heroes.length && mayShutWays)
    doubt(`only ${judgments.length} of the heroes were searched for soft locks`)
  return doubts
}

/** With no exit and one hero, the aim is to clear the level. */
export function clearingProblems(
  { heroes }: Level,
  [{ verdict, reason }]: readonly Judgment[],
): Problem[] {
  if (heroes.length > 1 || verdict.aim !== 'clear' || verdict.winnable !== 'no') return []
  const found = problem(
    'cannot-clear',
    'the level has no exit, and cannot be cleared',
    reason?.place ?? undefined,
  )
  return [reason ? { ...found, reason } : found]
}
