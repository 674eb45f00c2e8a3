import { estimateShare } from '#core/simulation/batch/estimates'
import { expect, test } from 'vitest'
import {
  AMOUNT,
  describeInterval,
  formatAmount,
  formatChange,
  formatMargin,
  formatShare,
  SHARE,
} from './wording'

test('a rare event is never rounded to never, nor a likely one to always', () => {
  const shares = [0, 0.001, 0.005, 0.62, 0.999, 1]
  expect(shares.map(formatShare)).toEqual(['0%', '<1%', '1%', '62%', '>99%', '100%'])
})

test('an amount stays short at any size', () => {
  const amounts = [0, 12.34, 123.4, 12_345, 4e9]
  expect(amounts.map(formatAmount)).toEqual(['0', '12.3', '123', '12.3K', '4B'])
})

test('a change of a few coins in a thousand shows', () => {
  expect([998.2, 1003.4].map(formatAmount)).toEqual(['998', '1,003'])
})

test('a margin covers the longer side of the interval', () => {
  expect(formatMargin(estimateShare(0, 100), SHARE)).toBe('±4')
  expect(formatMargin(estimateShare(1, 1000), SHARE)).toBe('±0.4')
  expect(formatMargin(estimateShare(0, 1e6), SHARE)).toBe('±0.1')
  expect(describeInterval(estimateShare(1, 1000), SHARE)).toBe('95% interval: 99.6% to 100.0%')
})

test.each([
  [0.704, 0.576, SHARE, '▼ 12'],
  [0.696, 0.704, SHARE, ''],
  [0.704, 0.706, SHARE, '▲ 1'],
  [0, 0.002, SHARE, '▲ 0.2'],
  [12.34, 10.26, AMOUNT, '▼ 2'],
  [998.4, 1003.6, AMOUNT, '▲ 6'],
  [12_340, 12_460, AMOUNT, '▲ 200'],
])('the change from %d to %d adds up as shown', (before, after, unit, change) => {
  expect(formatChange(before, after, unit)).toBe(change)
})
