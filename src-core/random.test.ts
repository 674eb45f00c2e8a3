import { expect, test } from 'vitest'
import { Random } from './random'

const draws = (count, draw) => Array.from({ length: count }, draw)

test('gives the published sequence of xoshiro128**', () => {
  const random = new Random(0)
  random.state.set([1, 2, 3, 4])
  expect(draws(6, () => random.bits() >>> 0)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ])
})

test('reseeding starts the same sequence again', () => {
  const random = new Random(7)
  const first = draws(5, () => random.fraction())
  random.reseed(7)
  expect(draws(5, () => random.fraction())).toEqual(first)
})

test.each([1, 3, 1000, 2 ** 24 + 1, 3 * 2 ** 30, 2 ** 32])(
  'below(%i) is the high half of the product, with the biased draws thrown away',
  (count) => {
    const random = new Random(1)
    const twin = new Random(1)
    const exact = () => {
      const product = BigInt(twin.bits() >>> 0) * BigInt(count)
      return product % 2n ** 32n < 2n ** 32n % BigInt(count) ? exact() : Number(product >> 32n)
    }
    expect(draws(2000, () => random.below(count))).toEqual(draws(2000, exact))
  },
)

test.each([-1, 1.5, 2 ** 32, NaN])('refuses the seed %d', (seed) => {
  expect(() => new Random(seed)).toThrow(/^the seed is .*0 to 4,294,967,295$/)
})
