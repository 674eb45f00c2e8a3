import { withRoom } from '../../with-room'

export const NONE = -1

/** Packed states, numbered as they come, and found by their words from `keyStart` on. */
export class StateTable {
  size = 0
  states: Int32Array
  /** A hash, and one more than the newest state with that key; or two zeros. */
  private slots = new Int32Array(512)
  private keyCount = 0
  private slot = 0
  private hash = 0

  constructor(
    readonly width: number,
    private readonly keyStart: number,
  ) {
    this.states = new Int32Array(64 * width)
  }

  get bytes(): number {
    return this.states.byteLength + this.slots.byteLength
  }

  /** The newest state with the same key, or `NONE`. */
  find(state: Int32Array): number {
    const { slots, states, width, keyStart } = this
    let hash = 0
    // Turned, so that a word's high bits count too.
    for (let at = keyStart; at < width; at++)
      hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ state[at], 0x9e3779b1)
    this.hash = hash ^= hash >>> 15
    for (let slot = (hash << 1) & (slots.length - 1); ; slot = (slot + 2) & (slots.length - 1)) {
      const found = slots[slot + 1] - 1
      let at = width
      if (found !== NONE) {
        if (slots[slot] !== hash) continue
        for (at = keyStart; at < width && states[found * width + at] === state[at];) at++
      }
      if (at < width) continue
      this.slot = slot
      return found
    }
  }

  /** Adds the state that `find` was last asked about. */
  add(state: Int32Array): number {
    const { width, slots, slot } = this
    const added = this.reserve()
    const { states } = this
    for (let at = 0; at < width; at++) states[added * width + at] = state[at]
    if (slots[slot + 1] === 0) this.keyCount++
    slots[slot] = this.hash
    slots[slot + 1] = added + 1
    if (4 * this.keyCount > slots.length) this.grow()
    return added
  }

  /** Takes a number that no state is found by. */
  reserve(): number {
    this.states = withRoom(this.states, (this.size + 1) * this.width)
    return this.size++
  }

  private grow(): void {
    const old = this.slots
    const slots = (this.slots = new Int32Array(2 * old.length))
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue
      let slot = (old[at] << 1) & (slots.length - 1)
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1)
      slots[slot] = old[at]
      slots[slot + 1] = old[at + 1]
    }
  }
}
