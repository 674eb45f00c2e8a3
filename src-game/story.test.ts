import { stampOf } from '#core/playtest/stamp'
import { packLevel } from '#core/publish/game-data'
import { sketch } from '#core/simulation/testing/levels'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Game } from './game'

function levelOf(rows, intro = '') {
  const level = sketch(rows, { heroes: [{ health: 10 }] })
  return { packed: packLevel(level), stamp: stampOf(level), par: {}, intro }
}
const FORK = levelOf(['@3>', '...'])
const HALL = levelOf(['@.5>'], 'A hall.')

function open(levels, story = {}, options = {}) {
  const whole = { author: '', intro: '', ending: '', carry: ['health'], words: {}, ...story }
  return new Game({ title: 'Wick', fog: false, levels, story: whole, ...options })
}

/** The state after each key, of which `!` is Enter. */
const press = (game, keys) =>
  [...keys].map((key) => {
    if (key === '!') game.proceed()
    else if (key === 'R') game.restart()
    else game.move(key)
    return game.state
  })

beforeEach(() => {
  const items = new Map()
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
  })
})
afterEach(() => void vi.unstubAllGlobals())

test('a game goes from its title through its texts to its ending, and starts again', () => {
  const game = open([FORK, HALL], { intro: 'Once.', ending: 'Done.' })
  expect(game.state).toBe('title')
  expect(press(game, 'd!!dd!!ddd!!').join(' ')).toBe(
    'title text playing playing won text playing playing playing won text title',
  )
  expect([game.canContinue, game.index, game.code]).toEqual([false, 0, null])
  expect(press(game, '!!')).toEqual(['text', 'playing'])
})

test('an empty text is skipped, and a playtest has codes', () => {
  const game = open([FORK], { intro: ' \n' }, { playtest: true })
  expect(press(game, '!dd!')).toEqual(['playing', 'playing', 'won', 'title'])
  expect(game.code).toMatch(/^MWPLAY/)
})

test('what was carried in outlasts a restart, a death and a reload', () => {
  const game = open([FORK, FORK, HALL])
  expect(game.isOpen(1)).toBe(false)
  press(game, '!dd!dd!!')
  expect(game.attempt.hero.health).toBe(4)
  expect(press(game, 'dRdd!')).toEqual(['playing', 'playing', 'playing', 'lost', 'playing'])
  expect(game.attempt.hero.health).toBe(4)
  press(game, 'd')
  const again = open([FORK, FORK, HALL])
  expect(press(again, '!')).toEqual(['playing'])
  expect(again.attempt.hero).toMatchObject({ x: 1, health: 4 })
})

test('going back a level changes what is carried, and ends the play that began otherwise', () => {
  const game = open([FORK, HALL])
  press(game, '!dd!!d')
  game.goTo(0)
  expect(game.attempt.hero.health).toBe(10)
  press(game, 'sddw')
  game.goTo(1)
  expect(game.attempt.hero).toMatchObject({ x: 0, health: 10 })
  expect(game.progress.best[FORK.stamp.version]).toBe(2)
})
