// The mechanics' share of a run's state is one array of words, in which each has a few bits.

/** A field is its word, its first bit there and its width, in one number. This one is always 0. */
export const NO_FIELD = 0

export class WordLayout {
  private bitsUsed = 32

  /** @param length The words that come before its fields. */
  constructor(public length = 0) {}

  add(width: number): number {
    if (this.bitsUsed + width > 31) [this.length, this.bitsUsed] = [this.length + 1, 0]
    this.bitsUsed += width
    return ((this.length - 1) << 10) | ((this.bitsUsed - width) << 5) | width
  }
}

const maskOf = (field: number): number => ~(-1 << (field & 31))

export const readField = (words: Int32Array, field: number): number =>
  (words[field >> 10] >> ((field >> 5) & 31)) & maskOf(field)

export function writeField(words: Int32Array, field: number, value: number): void {
  words[field >> 10] ^= ((value ^ readField(words, field)) & maskOf(field)) << ((field >> 5) & 31)
}
