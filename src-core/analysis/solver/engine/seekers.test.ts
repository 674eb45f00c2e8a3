import { expect, test } from 'vitest'
import { sketch } from '../../../simulation/testing/levels'
import { atOnce } from '../../../work'
import { Budget } from '../../budget'
import { replay } from '../replay'
import { winByBehaviors } from './seekers'

test.each(['patrol', 'wander', 'chase'])('a win among monsters that %s replays', (movement) => {
  const wins = [2, 3, 4, 5, 6, 7].flatMap((x) => {
    const monsters = [0, 2].map((y) => ({ x, y, damage: 10, movement, route: 'ad', sight: 1 }))
    const level = sketch(['.........', '@.......>', '.........', '.........'], { monsters })
    level.heroes = [level.heroes[0].with({ health: 15 })]
    const win = atOnce(winByBehaviors(level, new Budget()))
    return win ? replay(level, win.script, new Budget(), win.seed).hasWon : []
  })
  expect(new Set(wins)).toEqual(new Set([true]))
})
