import type { Level } from '../../level/level'
import type { AnyThing } from '../../level/things'
import { LIMITS } from '../../limits'
import { isSameCell } from '../../maze/cell'
import type { ThingKind } from '../../mechanics/kinds'
import { movesByChance, rolls } from '../../mechanics/monster'
import { RunView } from '../../simulation/run-view'
import { atOnce } from '../../work'
import type { Budget, Limits } from '../budget'
import { aimOf } from './aim'
import { Answers } from './answers'
import { EngineMethod } from './engine/engine-method'
import { EngineSearch, type MidPlay } from './engine/engine-search'
import type { Method } from './method'
import { hasShortcut, methodFor } from './methods'
import { isBoundByStandIn, standInFor } from './places/stand-in'
import type { Reason } from './reason'
import { budgetOf } from './solve'
import { atBest, atWorst, rebuilt } from './variants'

/** What a hero in mid-play can still do on its own. */
export interface Advice {
  /** Proven, whatever is rolled and wherever monsters move. */
  readonly isLost: boolean
  readonly reason: Reason | null
  /** The moves of a win from this very turn. */
  readonly script: string | null
  /** Whether that win hangs on chance: on rolls better than the worst, or on where monsters go in this run. */
  readonly needsLuck: boolean
}

export interface AdviceOptions extends Limits {
  /** Spends what is left of the limits on making the win short. */
  readonly shortens?: boolean
}

const NO_ADVICE: Advice = { isLost: false, reason: null, script: null, needsLuck: false }
/** What a hint may spend on being short. */
const WORK_TO_SHORTEN = 10_000_000

/** @param now A run of `level`, in which the hero at this place in its list is on the grid. */
export function advise(
  level: Level,
  now: RunView,
  hero: number,
  options: AdviceOptions = {},
): Advice {
  const budget = budgetOf(options)
  const { attack, defense } = now.hero(hero)
  // Gear can take a hero past what a level can hold.
  if (!aimOf(level) || Math.max(attack, defense) > LIMITS.amount.max) return NO_ADVICE
  const present = levelAsItStands(level, now, hero)
  function find(): Advice {
    if (!hasShortcut(level)) return byEngine(level, present, now, hero, budget, options)
    const advice = byShortcut(present, budget, options)
    if (!advice.needsLuck || !options.shortens) return advice
    // A way that needs the best rolls must not be shown to a hero whom this run's will kill on it.
    const midPlay = { level, state: RunView.runStateOf(now), hero, rolls: 'seeded' } as const
    const holds = atOnce(new EngineSearch(present, budget, midPlay).turnsToWinBy(advice.script!))
    return holds ? advice : byEngine(level, present, now, hero, budget, options)
  }
  return budget.attempt(find) ?? NO_ADVICE
}

const lost = (method: Method, budget: Budget): Advice => ({
  ...NO_ADVICE,
  isLost: true,
  reason: budget.attempt(() => method.explain()) ?? null,
})

function byShortcut(present: Level, budget: Budget, { shortens }: AdviceOptions): Advice {
  for (const variant of present.monsters.some(rolls) ? [atWorst, atBest] : [atBest]) {
    const level = variant(present)
    const method = methodFor(level, budget)
    const win = atOnce(method.findWin())
    if (win === undefined) break
    if (win === null && variant === atWorst) continue
    if (win === null) return lost(method, budget)
    const answers = new Answers(level, budget)
    if (shortens) {
      budget.attempt(() => {
        answers.offer(win.script)
        atOnce(method.answer('shortest', answers))
      })
    }
    return {
      ...NO_ADVICE,
      script: (answers.shortest ?? win).script,
      needsLuck: level !== present && variant === atBest,
    }
  }
  return NO_ADVICE
}

/** Where there is chance and no sure way, it goes by the draws that this run has yet to make. */
function byEngine(
  level: Level,
  present: Level,
  now: RunView,
  hero: number,
  budget: Budget,
  { shortens }: AdviceOptions,
): Advice {
  if (isBoundByStandIn(level)) {
    const kindest = methodFor(standInFor(atBest(present)), budget)
    if (atOnce(kindest.findWin()) === null) return lost(kindest, budget)
  }
  const state = RunView.runStateOf(now)
  const hasChanceMoves = level.monsters.some(
    (monster) => movesByChance(monster) && !state.isUsedUp(state.board.pieceOf(monster)!),
  )
  const tries = hasChanceMoves
    ? (['seeded'] as const)
    : level.monsters.some(rolls)
      ? (['worst', 'seeded'] as const)
      : (['worst'] as const)
  const methodWith = (variant: typeof atBest, rolls: MidPlay['rolls']) =>
    new EngineMethod(variant(present), budget, { level, state, hero, rolls })
  for (const luck of tries) {
    const method = methodWith(atWorst, luck)
    const win = atOnce(method.findWin())
    if (win === null && luck === tries.at(-1)) return lost(methodWith(atBest, 'best'), budget)
    if (!win) continue
    let { script } = win
    const standing = {
      get best() {
        return -script.length
      },
      bound: Infinity,
      offer(other: string) {
        const turns = atOnce(method.search.turnsToWinBy(other)) ?? Infinity
        if (turns < script.length) script = other.slice(0, turns)
      },
    }
    if (shortens)
      budget.attempt(() => atOnce(method.improve('shortest', standing)), WORK_TO_SHORTEN)
    return { ...NO_ADVICE, script, needsLuck: luck === 'seeded' }
  }
  return NO_ADVICE
}

/** All that a shortcut needs to know of a run. What only the engine understands is not up to date. */
function levelAsItStands(level: Level, now: RunView, hero: number): Level {
  const { maze, terrain, exits } = level
  const { x, y, health, attack, defense, keys } = now.hero(hero)
  const asItStands = (thing: AnyThing): AnyThing | [] => {
    const at = now.positionOf(thing)
    return !at ? [] : isSameCell(at, thing) ? thing : thing.with(at)
  }
  const thingsOf = (kind: ThingKind): readonly AnyThing[] => {
    if (kind === 'heroes') return [level.heroes[hero].with({ x, y, health, attack, defense, keys })]
    return kind === 'exits' ? exits : level.things(kind).flatMap(asItStands)
  }
  // Gold matters only where it must all be taken.
  const goldLeft = (amount: number, cell: number) =>
    amount && now.goldAt(cell % maze.width, Math.floor(cell / maze.width))
  const gold = exits.length > 0 ? terrain.gold : terrain.gold.map(goldLeft)
  return rebuilt(level, thingsOf, { gold })
}
