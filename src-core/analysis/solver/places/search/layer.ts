import { lowestBit } from '../../../../bits'
import { withRoom } from '../../../../with-room'
import type { SearchState, Trail } from './search-state'

const NONE = -1
const FIRST_ROOM = 16

/** States of play, packed. Of those that differ only in health and steps, the beaten are dropped. */
export class Layer {
  readonly scores: number[] = []
  /** For each state, its place and then `SearchState.gone`. */
  private rows: Int32Array
  private readonly stride: number
  private readonly healths: number[] = []
  private readonly steps: number[] = []
  private readonly trails: (Trail | null)[] = []
  /** By hash, the last state with it; and by state, the one before it. */
  private readonly lastWithHash = new Map<number, number>()
  private readonly earlier: number[] = []
  private hash = 0
  private beaten = NONE

  /** @param blank A play from before turn 0. */
  constructor(private readonly blank: SearchState) {
    this.stride = blank.gone.length + 1
    this.rows = new Int32Array(FIRST_ROOM * this.stride)
  }

  /** Roughly, with a state's share of the trails. */
  static bytesOfState({ gone }: SearchState): number {
    return 8 * gone.length + 260
  }

  get size(): number {
    return this.scores.length
  }

  /** Whether no state here is as good. If so, `add` may follow. */
  isNew(play: SearchState): boolean {
    let hash = play.at.id
    for (const word of play.gone) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word
      hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39)
    }
    this.hash = hash >> 2
    this.beaten = NONE
    let state = this.lastWithHash.get(this.hash) ?? NONE
    for (; state !== NONE; state = this.earlier[state]) {
      if (!this.matches(state, play)) continue
      if (this.healths[state] >= play.health && this.steps[state] <= play.steps) return false
      if (this.healths[state] <= play.health && this.steps[state] >= play.steps) this.beaten = state
    }
    return true
  }

  /** Gives the state's number. */
  add(play: SearchState, score: number): number {
    const state = this.beaten === NONE ? this.newRow(play) : this.beaten
    this.scores[state] = score
    this.healths[state] = play.health
    this.steps[state] = play.steps
    this.trails[state] = play.trail
    return state
  }

  load(state: number, play: SearchState): SearchState {
    const { map, usable, puzzle } = play.prizes
    const row = state * this.stride
    play.copy(this.blank)
    for (let word = 1; word < this.stride; word++) {
      for (let bits = this.rows[row + word]; bits !== 0; bits &= bits - 1) {
        play.empty(usable[32 * (word - 1) + lowestBit(bits)])
      }
    }
    puzzle.budget.spend(usable.length)
    play.at = map.places[this.rows[row]]
    play.health = this.healths[state]
    play.steps = this.steps[state]
    play.trail = this.trails[state]
    return play
  }

  /** The numbers of the states, from the highest score down. */
  ranked(): Int32Array {
    const { scores } = this
    this.blank.prizes.puzzle.budget.spend(4 * scores.length)
    const states = new Int32Array(scores.length).map((_, state) => state)
    return states.sort((a, b) => scores[b] - scores[a] || a - b)
  }

  private matches(state: number, { at, gone }: SearchState): boolean {
    const row = state * this.stride
    for (let word = 0; word < gone.length; word++) {
      if (this.rows[row + 1 + word] !== gone[word]) return false
    }
    return this.rows[row] === at.id
  }

  private newRow({ at, gone }: SearchState): number {
    const state = this.size
    const row = state * this.stride
    this.rows = withRoom(this.rows, row + this.stride)
    this.rows[row] = at.id
    for (let word = 0; word < gone.length; word++) this.rows[row + 1 + word] = gone[word]
    this.earlier.push(this.lastWithHash.get(this.hash) ?? NONE)
    this.lastWithHash.set(this.hash, state)
    return state
  }
}
