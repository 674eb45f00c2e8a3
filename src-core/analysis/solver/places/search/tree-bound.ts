import type { Budget } from '../../../budget'

const ROUNDS = 12
const FEWEST_ROUNDS = 3
const SLACK = 1e-6

/**
 * Held and Karp's bound on a path through some points. A path is a tree in which every point has
 * two legs, so a toll on each leg at a point, paid back twice, leaves its length the same. Tolls
 * that make the shortest tree look like a path raise the bound.
 */
export class TreeBound {
  /** How many points have been added. Set it to 0 to begin anew. */
  count = 0
  private readonly points: Int32Array
  /** By point. The tolls carry over from one question to the next: any give a true bound. */
  private readonly tolls: Float64Array
  private readonly firstLegs: Float64Array
  private readonly lastLegs: Float64Array
  private readonly legs: Int32Array
  private readonly outside: Int32Array
  private readonly gaps: Float64Array
  private readonly nearestInside: Int32Array

  /** @param between The distances of `size` points from each other, row by row. */
  constructor(
    private readonly size: number,
    private readonly between: Float64Array,
    private readonly budget: Budget,
  ) {
    const [whole, real] = [() => new Int32Array(size), () => new Float64Array(size)]
    this.points = whole()
    this.tolls = real()
    this.firstLegs = real()
    this.lastLegs = real()
    this.legs = whole()
    this.outside = whole()
    this.gaps = real()
    this.nearestInside = whole()
  }

  /** With the steps to it if it comes first, and from it if it comes last. */
  add(point: number, firstLeg: number, lastLeg: number): void {
    this.points[this.count++] = point
    this.firstLegs[point] = firstLeg
    this.lastLegs[point] = lastLeg
  }

  /** No path is shorter, in whole steps. */
  bound(): number {
    return Math.ceil(this.measure() - SLACK)
  }

  /** As `bound`, after shifting the tolls toward showing that no path is shorter than `enough`. */
  tighten(enough: number): number {
    const { points, legs, tolls, count } = this
    let [first, best] = [0, -Infinity]
    for (let round = 0, pace = 1; ; round++, pace *= 0.85) {
      const length = this.measure()
      best = Math.max(best, Math.ceil(length - SLACK))
      if (round === 0) first = best
      // At this rate it would not get there.
      if (round >= FEWEST_ROUNDS && (best - first) * ROUNDS < (enough - first) * round) return best
      let misfit = 0
      for (let at = 0; at < count; at++) misfit += (legs[points[at]] - 2) ** 2
      if (best >= enough || misfit === 0 || round === ROUNDS) return best
      const shift = (pace * Math.min(enough - length, enough / 8)) / misfit
      for (let at = 0; at < count; at++) tolls[points[at]] += shift * (legs[points[at]] - 2)
    }
  }

  /** Prim's shortest tree, with the cheapest first and last leg. It fills in `legs`. */
  private measure(): number {
    const { points, tolls, firstLegs, lastLegs, legs, outside, gaps, nearestInside, between } = this
    let [length, first, last] = [0, points[0], points[0]]
    for (let at = 0; at < this.count; at++) {
      const point = (outside[at] = points[at])
      gaps[at] = Infinity
      legs[point] = 0
      length -= 2 * tolls[point]
      if (firstLegs[point] + tolls[point] < firstLegs[first] + tolls[first]) first = point
      if (lastLegs[point] + tolls[point] < lastLegs[last] + tolls[last]) last = point
    }
    length += firstLegs[first] + tolls[first] + lastLegs[last] + tolls[last]
    legs[first]++
    legs[last]++

    for (let left = this.count - 1, joined = outside[left]; left > 0;) {
      const row = joined * this.size
      const toll = tolls[joined]
      let nearest = 0
      for (let at = 0; at < left; at++) {
        const gap = between[row + outside[at]] + toll + tolls[outside[at]]
        if (gap < gaps[at]) {
          gaps[at] = gap
          nearestInside[at] = joined
        }
        if (gaps[at] < gaps[nearest]) nearest = at
      }
      length += gaps[nearest]
      joined = outside[nearest]
      legs[joined]++
      legs[nearestInside[nearest]]++
      outside[nearest] = outside[--left]
      gaps[nearest] = gaps[left]
      nearestInside[nearest] = nearestInside[left]
    }
    this.budget.spend((this.count ** 2) >> 3)
    return length
  }
}
