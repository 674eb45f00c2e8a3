import type { Level } from '../../level/level'
import { movesByChance } from '../../mechanics/monster'
import { Budget } from '../budget'
import { aimOf, allGoldOf, type Aim } from './aim'
import { replay } from './replay'
import type { SoftLock } from './soft-lock'

export type PlayQuestion = 'exit' | 'haul' | 'shortest'
export const QUESTIONS = ['exit', 'haul', 'shortest', 'softLock', 'odds'] as const
export type Question = (typeof QUESTIONS)[number]

/** They enclose the chance that a perfect player wins. */
export interface Odds {
  readonly low: number
  readonly high: number
}

/** Best play for a hero who is alone and has no turn limit. A part is null if none was found. */
export interface Solution {
  /** The way out with the most health left. `damage` is all that it takes on the way. */
  readonly exit: { damage: number; health: number; script: string } | null
  /** The most gold that it can hold alive, having escaped if the level has an exit. */
  readonly haul: { gold: number; optimal: boolean; script: string } | null
  /** The fewest turns to escape alive or, with no exit, to clear the level. `pushes` if it has blocks. */
  readonly shortest: { turns: number; pushes?: number; script: string } | null
  readonly softLock: SoftLock | null
  /** True however early the search stopped, so `proven` does not speak of them. */
  readonly odds: Odds
  /** Whether each part that was asked for is the best there is, and each null means that there is none. */
  readonly proven: boolean
  /** Those of which that cannot be said. */
  readonly unproven: readonly Exclude<Question, 'odds'>[]
}

/** The best that searches have found so far. It takes no script's word: the engine plays each. */
export class Answers {
  exit: Solution['exit'] = null
  haul: { gold: number; script: string } | null = null
  shortest: Solution['shortest'] = null
  softLock: SoftLock | null = null
  odds: Odds = { low: 0, high: 1 }
  readonly aim: Aim | null
  readonly allGold: number
  private readonly meter = new Budget()
  private readonly proofs = new Set<Question>()
  /** Then a play is one of many, and none is the best. */
  private readonly hasChanceMoves: boolean

  /** @param level With one hero, and no rolls. */
  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    private readonly onChange?: (answers: Answers) => void,
  ) {
    this.aim = aimOf(level)
    this.allGold = allGoldOf(level)
    this.hasChanceMoves = level.monsters.some(movesByChance)
    if (this.aim !== 'escape') this.proofs.add('exit')
    if (this.aim === null) this.proofs.add('shortest')
  }

  /** Keeps a script for each question that it answers better, or as well by fewer steps. */
  offer(candidate: string | null | undefined): void {
    if (typeof candidate !== 'string') return
    // What has been found is not lost for want of the little that it takes to play it.
    const isSmall = this.level.maze.cells.length + candidate.length < 100_000
    this.meter.spent = 0
    const played = replay(this.level, candidate, isSmall ? this.meter : this.budget)
    this.budget.spent += this.meter.spent
    if (!played || !played.isAlive || (this.aim === 'escape' && !played.hasWon)) return
    const { script, health, damage, gold, hasWon, pushes } = played
    const { exit, haul, shortest } = this
    const beats = (gain: number, old: { script: string }) =>
      (gain || old.script.length - script.length) > 0
    if (this.aim === 'escape' && (!exit || beats(health - exit.health, exit))) {
      this.exit = { damage, health, script }
    }
    if (!haul || beats(gold - haul.gold, haul)) this.haul = { gold, script }
    if (hasWon && (!shortest || beats(0, shortest))) {
      this.shortest = {
        turns: script.length,
        ...(this.level.blocks.length > 0 && { pushes }),
        script,
      }
    }
    if (hasWon && !this.hasChanceMoves) this.odds = { low: 1, high: 1 }
    if (gold === this.allGold) this.proofs.add('haul')
    if (exit !== this.exit || haul !== this.haul || shortest !== this.shortest)
      this.onChange?.(this)
  }

  /** Whether there is no more to look for. */
  isSettled(question: Question): boolean {
    return question === 'odds' ? this.odds.high - this.odds.low < 1e-8 : this.proofs.has(question)
  }

  prove(question: Question): void {
    this.proofs.add(question)
    const hasNoWayOut =
      (question === 'exit' || question === 'shortest') && this.aim === 'escape' && !this.exit
    if (hasNoWayOut) this.proofs.add('exit').add('haul').add('shortest')
    this.onChange?.(this)
  }

  narrowOdds({ low = 0, high = 1 }: Partial<Odds>): void {
    this.odds = { low: Math.max(low, this.odds.low), high: Math.min(high, this.odds.high) }
    this.onChange?.(this)
  }

  solutionTo(questions: readonly Question[]): Solution {
    const { exit, haul, shortest, softLock, odds } = this
    const isProven = (question: Question) =>
      this.proofs.has(question) && (question === 'softLock' || !this.hasChanceMoves)
    const unproven = QUESTIONS.filter((question) => question !== 'odds').filter(
      (question) => questions.includes(question) && !isProven(question),
    )
    return {
      exit,
      haul: haul && { gold: haul.gold, optimal: isProven('haul'), script: haul.script },
      shortest,
      softLock,
      odds,
      proven: unproven.length === 0,
      unproven,
    }
  }
}
