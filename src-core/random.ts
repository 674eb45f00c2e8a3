import { LIMITS, refuse, wholeNumberProblem } from './limits'

const TWO_TO_32 = 2 ** 32
const GOLDEN_GAMMA = 0x9e3779b9
/** Up to here, 32 bits times a count is exact in a double. */
const LARGEST_EXACT_COUNT = 2 ** 21

/** MurmurHash3's finalizer: one to one, and each input bit changes half of the output. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}

export const rotateLeft = (value: number, bits: number): number =>
  (value << bits) | (value >>> (32 - bits))

/** The bits that the generator gives while `second` is the second word of its state. */
export const outputOf = (second: number): number =>
  Math.imul(rotateLeft(Math.imul(second, 5), 7), 9)

const timesTwelve = (bits: number): number => Math.imul(bits >>> 8, 12)

/** Whether 32 random bits are among the rare few that would bias `twelfthOf`: 2²⁴ mod 12 is 4. */
export const isBiasedRoll = (bits: number): boolean => (timesTwelve(bits) & 0xfffffc) === 0

/** 0 to 11 from 32 random bits. */
export const twelfthOf = (bits: number): number => timesTwelve(bits) >>> 24

/**
 * A seeded generator, xoshiro128**. Runs are replayed from their seeds, so what a seed gives here
 * must never change; docs/rules.md describes it.
 */
export class Random {
  /** All that it remembers. Copy it to come back to this point later. */
  readonly state = new Int32Array(4)

  /** @param seed A whole number, 0 to 2³² − 1. */
  constructor(seed: number) {
    this.reseed(seed)
  }

  reseed(seed: number): void {
    if (seed >>> 0 !== seed) refuse(wholeNumberProblem('the seed', seed, LIMITS.seed))
    for (let word = 0; word < 4; word++) {
      this.state[word] = scramble((seed + (word + 1) * GOLDEN_GAMMA) | 0)
    }
  }

  /** The next 32 bits, as a signed integer. */
  bits(): number {
    const { state } = this
    const first = state[0]
    const second = state[1]
    const third = state[2] ^ first
    const fourth = state[3] ^ second
    state[0] = first ^ fourth
    state[1] = second ^ third
    state[2] = third ^ (second << 9)
    state[3] = rotateLeft(fourth, 11)
    return outputOf(second)
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / TWO_TO_32
  }

  /** 0 to 11, each equally likely: one quick roll that splits evenly among one to four choices. */
  twelfth(): number {
    for (;;) {
      const bits = this.bits()
      if (!isBiasedRoll(bits)) return twelfthOf(bits)
    }
  }

  /** A whole number from 0 to `count` − 1, each equally likely. `count` is 1 to 2³². */
  below(count: number): number {
    // The few lowest draws that would favor some answers are thrown away (Lemire's method).
    for (;;) {
      const draw = this.bits() >>> 0
      const remainder = Math.imul(draw, count) >>> 0
      if (remainder < count && remainder < TWO_TO_32 % count) continue
      if (count <= LARGEST_EXACT_COUNT) return Math.floor((draw * count) / TWO_TO_32)
      return Math.round((draw * count - remainder) / TWO_TO_32)
    }
  }
}

/** A seed for a user who gave none. */
export const randomSeed = (): number => Math.floor(Math.random() * TWO_TO_32)
