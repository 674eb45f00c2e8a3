import { sketch } from '#core/simulation/testing/levels'
import { Play } from '#core/simulation/timeline/play'
import { expect, test } from 'vitest'
import { outcomeOf } from './outcome'
import { refusalOf } from './refusal'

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
    return refusalOf(play)?.sentence ?? null
  })
  expect(refusals).toEqual([null, 'The door is locked: Ada has no red key', ...Array(5).fill(null)])
})

test.each([
  [{ shops: [{ x: 2, y: 0, prices: [9] }] }, 'dd', 'The shop asks 9 gold: Ada has 5'],
  [{ shops: [{ x: 2, y: 0, prices: [5] }] }, 'dd', undefined],
  [{ shops: [{ x: 2, y: 0, prices: [5] }] }, 'ddd', 'The shop is sold out'],
  [{ gates: [{ x: 2, y: 0 }] }, 'dd', 'The gate is shut'],
  [{ pits: [{ x: 2, y: 0, key: 'boat' }] }, 'dd', 'There is no way across: Ada has no boat key'],
  [{ pits: [{ x: 2, y: 0 }] }, 'dd', undefined],
  [{ doors: [{ x: 2, y: 0, key: 'red' }] }, 'd.', undefined],
])('before %j, %s is refused with: %s', (things, moves, sentence) => {
  expect(refusalOf(played(sketch(['@$.>'], things), moves))?.sentence).toBe(sentence)
})
