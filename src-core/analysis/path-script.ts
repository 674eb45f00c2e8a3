import { DIRECTIONS } from '../maze/directions'
import { withRoom } from '../with-room'

/** Spells out paths of cell indexes, one after another, as a hero's script. */
export class PathScript {
  private readonly letters = new Map<number, number>()
  private bytes = new Uint8Array(256)
  private length = 0

  constructor(width: number) {
    for (const { letter, dx, dy } of DIRECTIONS) {
      // In a single column, a step of one cell is up or down.
      if (width > 1 || dx === 0) this.letters.set(dy * width + dx, letter.charCodeAt(0))
    }
  }

  add(path: ArrayLike<number>): this {
    this.bytes = withRoom(this.bytes, this.length + path.length)
    for (let at = 1; at < path.length; at++) {
      this.bytes[this.length++] = this.letters.get(path[at] - path[at - 1])!
    }
    return this
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length))
  }
}
