import { withRoom } from '../../../with-room'
import { NONE } from './layouts'

/** States by a whole rank that never falls below the last one taken. Of equals, the newest is first. */
export class BucketQueue {
  /** No state in the queue has less. */
  rank: number
  private size = 0
  private firsts = new Int32Array(16)
  private nexts = new Int32Array(128)

  constructor(private readonly leastRank: number) {
    this.rank = leastRank
  }

  push(state: number, rank: number): void {
    const bucket = rank - this.leastRank
    this.firsts = withRoom(this.firsts, bucket + 1)
    this.nexts = withRoom(this.nexts, state + 1)
    this.nexts[state] = this.firsts[bucket]
    this.firsts[bucket] = state
    this.size++
  }

  pop(): number {
    if (this.size === 0) return NONE
    const { firsts, leastRank } = this
    while (firsts[this.rank - leastRank] === NONE) this.rank++
    const state = firsts[this.rank - leastRank]
    firsts[this.rank - leastRank] = this.nexts[state]
    this.size--
    return state
  }
}
