import type { RunState } from '../../state/run-state'
import { BESIDE_PORTAL, LANDING, SIDES } from '../../state/tiles'
import { SIGNPOST_SHIFT, type DistanceTable } from './distance-table'
import { distanceIn, HINDRANCES, targetIn } from './distance-field'

/** Within this many steps there are too few targets for any to be worth skipping. */
const NEAR = 4

/** A hero's nearest targets by the table, kept from turn to turn. */
export class Bearing {
  /** What a shortest way to them passed when the bearing was taken. */
  hindrances = 0
  private readonly targets: number[] = [0]
  count = 0
  private turn = 0
  /** The turn plus their distance. It stays the same while the hero heads straight for them. */
  private due = 0
  /** Of the first target: its cell, and where its signposts begin. */
  place = 0
  firstSignpost = 0
  // Kept at hand, as a step is over in less time than it takes to reach them through their owners.
  private readonly tiles: Int32Array
  private readonly signposts: Uint8Array
  private readonly signpostOf: Int32Array

  /**
   * @param target The bits of a tile that mark what is sought.
   * @param minded The hindrances that could ever stop this hero.
   */
  constructor(
    private readonly state: RunState,
    readonly table: DistanceTable,
    readonly target: number,
    private readonly minded: number,
  ) {
    this.tiles = state.tiles
    this.signposts = table.signposts
    this.signpostOf = table.signpostOf
  }

  forget(): void {
    this.count = this.due = 0
  }

  /** No target is nearer than this, as none appears and a hero takes one step a turn. */
  get distance(): number {
    return this.due - this.state.turn
  }

  get isClear(): boolean {
    return (this.hindrances & this.minded) === 0
  }

  /** For a hero who took one of its sides last turn. None if there is no way. */
  lead(cell: number): number {
    if (this.count === 1 && this.tiles[this.place] & this.target) {
      return this.signposts[this.firstSignpost + this.signpostOf[cell]] & SIDES
    }
    return (this.count > 1 && this.follow(cell)) || this.take(cell)
  }

  /**
   * The sides that lead on to the targets that are left, of those that the hero went straight for
   * last turn. Targets only vanish, so no other can have come as near.
   */
  follow(cell: number): number {
    const { targets, count, tiles, signposts } = this
    const { places, signpostsEach } = this.table
    const { turn } = this.state
    // A signpost has only enough of a distance to tell a step forward from a step back.
    if (turn - this.turn > 1 || tiles[cell] & (LANDING | BESIDE_PORTAL)) return 0
    this.turn = turn
    const distance = ((this.due - turn) << SIGNPOST_SHIFT) & 0xff
    const signpost = this.signpostOf[cell]
    let sides = 0
    let kept = 0
    for (let at = 0; at < count; at++) {
      const target = targets[at]
      if (!(tiles[places[target]] & this.target)) continue
      const leading = signposts[target * signpostsEach + signpost] ^ distance
      if (leading > SIDES) continue
      targets[kept++] = target
      sides |= leading
    }
    this.keep(kept)
    return sides
  }

  /** Finds the nearest targets afresh, and gives the sides that lead to them: none if there are none. */
  take(cell: number): number {
    const { table, tiles, target, targets } = this
    const { rankings, places } = table
    const { turn } = this.state
    let at = cell * places.length
    const end = at + table.rank(cell)
    if (this.due - turn > NEAR) at = table.skipNearer(at, end, this.due - turn)
    while (at < end && !(tiles[places[targetIn(rankings[at])]] & target)) at++
    let found = at < end ? rankings[at] : 0
    let count = at < end ? 1 : 0
    targets[0] = targetIn(found)
    for (at++; at < end && distanceIn(rankings[at] ^ found) === 0; at++) {
      const entry = rankings[at]
      const isLeft = -(tiles[places[targetIn(entry)]] & target) >> 31
      targets[count] = targetIn(entry)
      count -= isLeft
      found |= entry & isLeft
    }
    this.keep(count)
    this.turn = turn
    this.due = turn + distanceIn(found)
    this.hindrances = found & HINDRANCES
    return found & SIDES
  }

  private keep(count: number): void {
    const { places, signpostsEach } = this.table
    this.count = count
    if (count === 0) return
    this.place = places[this.targets[0]]
    this.firstSignpost = this.targets[0] * signpostsEach
  }
}
