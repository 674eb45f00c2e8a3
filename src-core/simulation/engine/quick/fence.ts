import type { RunState } from '../../state/run-state'
import { BESIDE_DOOR, MONSTER, PORTAL, TRAP } from '../../state/tiles'

/**
 * Marks the cells around every danger as those beside a door are marked, so that the step loop stops
 * there. Everywhere else, a wary hero who has nowhere to go steps as a random one does.
 */
export class Fence {
  private isUp = false
  /** The steps that it would have spared since it was last down. */
  private missed = 0
  private madePosts?: Int32Array

  constructor(private readonly state: RunState) {}

  /** Says whether it is up. It waits until the work is sure to pay. */
  raise(): boolean {
    const { tiles, board, onGridCount } = this.state
    if (this.isUp) return true
    const { posts } = this
    if ((this.missed += onGridCount) < posts.length >> 2) return false
    for (let at = 0; at < posts.length; at++) {
      const tile = tiles[posts[at]]
      if (!(tile & (MONSTER | TRAP | PORTAL))) continue
      for (let side = 0; side < 4; side++) {
        if (tile & (1 << side)) tiles[posts[at] + board.offsets[side]] |= BESIDE_DOOR
      }
    }
    return (this.isUp = true)
  }

  lower(): void {
    const { tiles, board } = this.state
    this.missed = 0
    if (!this.isUp) return
    this.isUp = false
    const { posts } = this
    for (let at = 0; at < posts.length; at++) {
      for (let side = 0; side < 4; side++) {
        const cell = posts[at] + (board.offsets[side] & -((tiles[posts[at]] >> side) & 1))
        tiles[cell] &= ~BESIDE_DOOR | board.tiles[cell]
      }
    }
  }

  /** The cells that can hurt, or can lead to one that does. */
  private get posts(): Int32Array {
    const { monsters, traps, portals, cellOf } = this.state.board
    return (this.madePosts ??= Int32Array.from([...monsters, ...traps, ...portals], cellOf))
  }
}
