import { sketch } from '#core/simulation/testing/levels'
import { Play } from '#core/simulation/timeline/play'
import { expect, test } from 'vitest'
import { describeRefusal, outcomeOf } from './outcome'

function played(level, moves) {
  const play = new Play(level, 1, 0)
  for (const move of moves) play.move(move)
  return play
}

test.each([
  ['@.>', 'd', undefined],
  ['@$>', 'dd', 'Ada escaped in 2 turns, with 10 health and 5 gold'],
  ['@3', 'd', 'Ada cleared the level in 1 turn, with 7 health and 0 gold'],
  ['@99', 'dd', 'Ada kills Ogre9 at (2, 0) but dies of 9 damage'],
])('on %s, %s ends with: %s', (row, moves, detail) => {
  expect(outcomeOf(played(sketch([row]), moves))?.detail).toBe(detail)
})

test('a death is still told while the others play on', () => {
  const play = played(sketch(['@99#@.$#$']), 'dd')
  play.seek(50)
  expect([play.turn, outcomeOf(play).detail]).toEqual([50, expect.stringContaining('dies of 9')])
})

test('only a step into a locked door is refused, also when it is rewound to', () => {
  const things = { doors: [{ x: 2, y: 0, key: 'red' }], items: [{ x: 0, y: 0, key: 'red' }] }
  const level = sketch(['.@..>'], things)
  const play = played(level, 'dwaadd')
  const refusals = [0, 1, 2, 3, 4, 5, 6].map((turn) => {
    play.seek(turn)
    return describeRefusal(play, level.doors)
  })
  expect(refusals).toEqual([null, 'The door is locked: Ada has no red key', ...Array(5).fill(null)])
})
