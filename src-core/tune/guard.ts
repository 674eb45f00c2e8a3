import type { Limits } from '../analysis/budget'
import { MOST_HEROES_JUDGED } from '../analysis/check'
import { judge, winsAtWorst, type Verdict } from '../analysis/solver/verdict'
import type { Level } from '../level/level'
import { reachIn, type Reach } from './reach'
import type { Tweak } from './tweak'

/** The solver gets the first of these that decides the level as it was, and then twice as much. */
const WORK = [500_000, 5_000_000, 50_000_000]
/** About the solver's work in the time of a run. */
export const WORK_OF_A_RUN = 2000

const isDecided = ({ doubt, softLock }: Verdict) => doubt !== 'limit' && softLock !== 'unknown'

/** Keeps the tuner from breaking a level. What the solver cannot vouch for is refused. */
export class Guard {
  /** What a question counts for in a budget of runs: nothing, unless the level is hard to solve. */
  readonly price: number
  /** Whether it has refused a level for no other reason than that a win needs luck. */
  hasRefusedLuck = false
  private readonly lucky = new Set<string>()
  private readonly before: { verdict: Verdict; work: number }[]
  private readonly reached: Reach

  constructor(
    private readonly original: Level,
    private readonly signal: Limits['signal'],
    private readonly allowsLuck = false,
  ) {
    this.before = original.heroes.slice(0, MOST_HEROES_JUDGED).map((_, hero) => {
      let verdict!: Verdict
      for (const work of WORK) {
        verdict = judge(original, { hero, work, signal })
        if (isDecided(verdict)) return { verdict, work }
      }
      return { verdict, work: verdict.doubt === 'limit' ? WORK[0] : WORK[1] }
    })
    this.price = this.before.reduce((sum, { work }) => sum + (work - WORK[0]) / WORK_OF_A_RUN, 0)
    this.reached = reachIn(original)
  }

  /** @param isSeenWon Whether a player won it in some run. */
  allows(level: Level, tweaks: readonly Tweak[], isSeenWon: boolean): boolean {
    const changesWays = tweaks.some((tweak) => this.changesWays(tweak))
    if (tweaks.some(({ change }) => /wall|place/.test(change)) && this.strands(level)) return false
    let needsLuck = false
    const isSound = this.before.every(({ verdict: before, work }, hero) => {
      const after = judge(level, { hero, work: 2 * work, signal: this.signal })
      // Where there was a soft lock, or may have been, a second could hide behind it.
      if ((changesWays || before.softLock === 'none') && after.softLock !== 'none') return false
      if (changesWays && !after.isSoftLockSure) return false
      if (winsAtWorst(after) || before.winnable === 'no') return true
      if (after.winnable === 'no') return false
      const canBeWon = after.winnable === 'yes' || (hero === 0 && isSeenWon)
      if (!winsAtWorst(before)) return canBeWon
      needsLuck = true
      return canBeWon && after.doubt !== 'limit'
    })
    if (!isSound || !needsLuck) return isSound
    this.lucky.add(JSON.stringify(tweaks))
    this.hasRefusedLuck = !this.allowsLuck
    return this.allowsLuck
  }

  /** Whether these changes, which it has been asked about, turn a sure win into a lucky one. */
  needsLuck(tweaks: readonly Tweak[]): boolean {
    return this.lucky.has(JSON.stringify(tweaks))
  }

  /** Whether it bears on where a hero can go, and not just on what that costs. */
  private changesWays(tweak: Tweak): boolean {
    const { items, shops } = this.original
    if (tweak.change === 'wall') return true
    if (tweak.change === 'gold' || tweak.change === 'gold-place') return shops.length > 0
    if (tweak.change !== 'place') return shops.length > 0 && /bounty|gold|prices/.test(tweak.key)
    if (tweak.list === 'items') return items[tweak.index].key + items[tweak.index].sends !== ''
    return tweak.list !== 'traps'
  }

  /** Whether a thing or a pile of gold that the hero could walk to is now walled off. */
  private strands(level: Level): boolean {
    const { things, piles } = reachIn(level)
    return (
      piles < this.reached.piles || this.reached.things.some((was, index) => was && !things[index])
    )
  }
}
