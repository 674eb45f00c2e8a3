import { lowestBit } from '../../bits'
import { WAIT } from '../../maze/move'
import type { Dice } from '../state/dice'

/** What a search makes of chance. `every` tries each outcome; `seeded` draws as the run would. */
export interface Luck {
  readonly rolls: 'worst' | 'best' | 'every' | 'seeded'
  readonly steps: 'every' | 'seeded'
}

/** Has a turn that is played again and again come out each way that it can. */
export class SearchDice implements Dice {
  /** Of the outcome last played. */
  chance = 1
  /** For each draw of the turn so far: what it gives this time, and of how many. */
  private readonly picks: number[] = []
  private readonly counts: number[] = []
  private draws = 0

  constructor(
    private readonly luck: Luck,
    private readonly seeded: Dice,
  ) {}

  /** Readies a turn's first outcome. */
  first(): void {
    if (this.draws > 0 || this.picks.length > 0)
      this.picks.length = this.counts.length = this.draws = 0
    this.chance = 1
  }

  /** Readies its next, and says whether there is one. */
  next(): boolean {
    const { picks, counts } = this
    while (picks.length > 0 && ++picks[picks.length - 1] === counts[picks.length - 1]) picks.pop()
    this.draws = 0
    this.chance = 1
    return picks.length > 0
  }

  side(sides: number): number {
    if (this.luck.steps === 'seeded') return this.seeded.side(sides)
    if (sides === 0) return WAIT
    const count = (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3)
    for (let skipped = count > 1 ? this.pick(count) : 0; skipped > 0; skipped--) sides &= sides - 1
    return lowestBit(sides)
  }

  damage(least: number, most: number): number {
    const { rolls } = this.luck
    if (rolls === 'every') return least + this.pick(most - least + 1)
    return rolls === 'seeded' ? this.seeded.damage(least, most) : rolls === 'best' ? least : most
  }

  private pick(count: number): number {
    if (this.draws === this.picks.length) this.picks.push(0)
    this.counts[this.draws] = count
    this.chance /= count
    return this.picks[this.draws++]
  }
}
