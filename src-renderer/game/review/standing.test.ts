import { expect, test } from 'vitest'
import { reviewLevel } from '#core/analysis/check'
import { sketch } from '#core/simulation/testing/levels'
import { verdictOf } from './standing'

function reviewedWith(health) {
  const level = sketch(['@2>'], { heroes: [{ health }] })
  level.monsters = [level.monsters[0].with({ maxDamage: 8 })]
  return { level, review: reviewLevel(level) }
}

test.each([
  [1, 'bad', /^Cannot be won\. /],
  [5, 'flawed', /^Can be won, with luck\. /],
  [9, 'good', /^Can be won\. Ada can get out alive\.$/],
])('with %i health against a roll of 2 to 8', (health, standing, text) => {
  const { level, review } = reviewedWith(health)
  expect(verdictOf(review, level)).toMatchObject({ standing, text: expect.stringMatching(text) })
})

test('a win that is known only with the best rolls may take luck', () => {
  const { level, review } = reviewedWith(5)
  review.judgment.verdict.doubt = 'limit'
  expect(verdictOf(review, level)).toMatchObject({ standing: 'flawed', mayTakeLuck: true })
})

test('that one arrival loses does not prove the level lost', () => {
  const { level, review } = reviewedWith(1)
  expect(verdictOf({ ...review, isLost: false }, level)).toMatchObject({
    standing: 'open',
    text: expect.stringMatching(/^Not known yet/),
  })
})
