import { expect, test } from 'vitest'
import { Random } from '../../random'
import { Play } from '../../simulation/timeline/play'
import { advise } from './advice'
import { crowdedLevel } from './testing/dungeons'
import { keyed } from './testing/keyed'
import { bestOfEveryPlay } from './testing/every-play'

const OPTIONS = { work: 1e7, shortens: true }

function playOf(level, moves) {
  const play = new Play(level, 1, 0)
  for (const move of moves) play.move(move)
  return play
}

test('counts the keys in hand and the doors that are open', () => {
  const level = keyed(['.R@rR>'])
  const after = (moves) => advise(level, playOf(level, moves).now, 0, OPTIONS)
  expect(after('da')).toMatchObject({ isLost: false, script: 'ddd' })
  expect(after('dd')).toMatchObject({ isLost: false, script: 'd' })
  expect(after('daa')).toMatchObject({
    isLost: true,
    reason: { message: 'there is no key for the red door at (4, 0)' },
  })
})

test('a hero with more attack than a level can hold gets no advice, and no error', () => {
  const level = keyed(['@..>'], { items: [{ x: 1, y: 0, attack: 1_000_000 }] })
  const advice = advise(level, playOf(level, 'd').now, 0, OPTIONS)
  expect(advice).toMatchObject({ isLost: false, script: null })
})

test('a hint that needs luck wins with the rolls that this run will make', () => {
  const foe = (x, y, damage, maxDamage) => ({ x, y, damage, maxDamage })
  const level = keyed(['@.>', '.#.', '...'], {
    heroes: [{ health: 5 }],
    monsters: [foe(1, 0, 5, 10), foe(1, 2, 1, 6)],
  })
  const scripts = new Set()
  for (let seed = 1; seed <= 30; seed++) {
    const play = new Play(level, seed, 0)
    const { script, isLost } = advise(level, play.now, 0, OPTIONS)
    for (const move of script ?? '') play.move(move)
    expect([isLost, play.now.hero(0).fate]).toEqual([false, script ? 'escaped' : 'alive'])
    scripts.add(script)
  }
  expect(scripts).toEqual(new Set(['dd', 'ssddww', null]))
})

test('after any walk, a hint wins in the engine, and a loss is one that no move undoes', () => {
  const outcomes = { won: 0, lost: 0 }
  for (let seed = 0; seed < 150; seed++) {
    const level = crowdedLevel(seed)
    const random = new Random(seed)
    const walk = Array.from({ length: random.below(12) }, () => 'wasd'[random.below(4)])
    const play = playOf(level, walk)
    if (!play.canMove) continue
    const { isLost, script } = advise(level, play.now, 0, OPTIONS)
    outcomes[isLost ? 'lost' : 'won']++
    if (isLost) expect(bestOfEveryPlay(level, { after: walk }).turns).toBeNull()
    else {
      const { now } = playOf(level, [...walk, ...script])
      expect(now.hero(0).fate === 'escaped' || now.end === 'cleared').toBe(true)
    }
  }
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(20)
})
