import { isWithin, type Nerve } from './dangers'

export const UNDECIDED = -1

// The columns of an entry. A fingerprint takes two.
const [ARRIVAL, BEFORE, AFTER, CHOICE, LEAST, MOST, ENTRY] = [0, 1, 3, 5, 6, 7, 8]
/** It grows from 32 KB to 2 MB. */
const [FEWEST_ENTRIES, MOST_ENTRIES] = [2 ** 10, 2 ** 16]
/** An entry costs about as much as is saved by following it so many times. */
const WORTH_OF_ENTRY = 2

/**
 * What came of each step of an explorer in earlier runs: by the fingerprint of its memory and where
 * it went, the fingerprint after its look, and its next choice. Runs part at every tie, but mostly
 * come to know the same again. When it is full, it starts afresh.
 */
export class Precedents {
  /** Whether the step last followed changes the memory. */
  hasNews = false
  /** Whether runs so seldom meet that it filled up without paying for itself. */
  isWorthless = false
  private followed = 0
  private entries = new Int32Array(FEWEST_ENTRIES * ENTRY)
  private count = 0
  /** The fingerprint, and the entry, that the run has come to. */
  private readonly print = new Int32Array(2)
  private at = 0

  start(): void {
    this.print[0] = this.print[1] = 0
  }

  /**
   * Says whether a step has been taken before. If not, `learn` must follow.
   * @param arrival Tells the steps from one cell apart. It is not zero.
   */
  follow(arrival: number): boolean {
    const { entries, print } = this
    const at = (this.at = this.find(arrival, print[0], print[1]))
    if (entries[at + ARRIVAL] === 0) return false
    this.followed++
    this.hasNews = print[0] !== entries[at + AFTER] || print[1] !== entries[at + AFTER + 1]
    print[0] = entries[at + AFTER]
    print[1] = entries[at + AFTER + 1]
    return true
  }

  learn(arrival: number, after: Int32Array): void {
    if (2 * ENTRY * ++this.count > this.entries.length) this.makeRoom()
    const { entries, print } = this
    const at = (this.at = this.find(arrival, print[0], print[1]))
    entries[at + ARRIVAL] = arrival
    entries[at + CHOICE] = UNDECIDED
    for (let half = 0; half < 2; half++) {
      entries[at + BEFORE + half] = print[half]
      entries[at + AFTER + half] = print[half] = after[half]
    }
  }

  choiceFor(bearable: number): number {
    const { entries, at } = this
    const holds = isWithin(bearable, entries[at + LEAST], entries[at + MOST])
    return holds ? entries[at + CHOICE] : UNDECIDED
  }

  decide(choice: number, { least, most }: Nerve): void {
    const { entries, at } = this
    entries[at + CHOICE] = choice
    entries[at + LEAST] = least
    entries[at + MOST] = most
  }

  /** Its entry, or else a free one. */
  private find(arrival: number, first: number, second: number): number {
    const { entries } = this
    for (let at = Math.imul(first + Math.imul(arrival, 0x9e3779b9), ENTRY); ; at += ENTRY) {
      at &= entries.length - 1
      const found = entries[at + ARRIVAL]
      if (found === 0) return at
      if (
        found === arrival &&
        entries[at + BEFORE] === first &&
        entries[at + BEFORE + 1] === second
      )
        return at
    }
  }

  private makeRoom(): void {
    const full = this.entries
    if (full.length === MOST_ENTRIES * ENTRY) {
      this.isWorthless = this.followed < WORTH_OF_ENTRY * this.count
      full.fill(0)
      this.count = this.followed = 0
      return
    }
    const entries = (this.entries = new Int32Array(4 * full.length))
    for (let from = 0; from < full.length; from += ENTRY) {
      if (full[from + ARRIVAL] === 0) continue
      const to = this.find(full[from + ARRIVAL], full[from + BEFORE], full[from + BEFORE + 1])
      for (let column = 0; column < ENTRY; column++) entries[to + column] = full[from + column]
    }
  }
}
