import { readFileSync } from 'node:fs'
import { readCodes } from '#core/playtest/read-codes'
import { stampOf } from '#core/playtest/stamp'
import { packLevel } from '#core/publish/game-data'
import { sketch } from '#core/simulation/testing/levels'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Game } from './game'

function levelOf(name, row) {
  const level = sketch([row], { heroes: [{ health: 5 }] })
  level.name = name
  return { packed: packLevel(level), stamp: stampOf(level), par: {} }
}
const corridor = (name, steps) => levelOf(name, `@${'.'.repeat(steps - 1)}>`)
const [GATE, YARD, TOWER] = [corridor('Gate', 2), corridor('Yard', 3), corridor('Tower', 4)]

const open = (levels, title = levels[0].packed.name) => new Game({ title, fog: false, levels })
function walk(game, keys) {
  for (const key of keys) {
    if (key === 'R') game.restart()
    else if (key === 'Z') game.undo()
    else game.move(key)
  }
  return game
}
const playsOf = ({ code }) => (code ? readCodes(code).codes[0].plays.map(({ moves }) => moves) : [])
const bestOf = ({ data, progress }) => data.levels.map(({ stamp }) => progress.best[stamp.version])

/** As in a browser, its items are its own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null
  }
  setItem(key, text) {
    this[key] = text
  }
}
beforeEach(() => void vi.stubGlobal('localStorage', new FakeStorage()))
afterEach(() => void vi.unstubAllGlobals())

test('tabs add to each other’s wins and plays', () => {
  const [first, second] = [open([GATE, YARD]), open([GATE, YARD])]
  walk(first, 'dd')
  second.goTo(1)
  walk(second, 'ddd')
  first.toggle('isMuted')
  for (const game of [first, second, open([GATE, YARD])]) {
    expect(bestOf(game)).toEqual([2, 3])
    expect(playsOf(game)).toEqual(['dd', 'ddd'])
  }
})

test('two tabs that take up one play make two of it', () => {
  const first = walk(open([TOWER]), 'd')
  const second = open([TOWER])
  walk(first, 'ddd')
  walk(second, 'adddd')
  expect(playsOf(first)).toEqual(['dddd', 'dadddd'])
})

test('a play in progress outlasts another tab’s, and counts once', () => {
  const [first, second] = [open([TOWER]), open([TOWER])]
  walk(first, 'dd')
  second.restart()
  expect(open([TOWER]).attempt.play.script).toBe('dd')
  walk(second, 'd')
  expect(playsOf(second)).toEqual(['dd', 'd'])
  walk(first, 'dd')
  expect(playsOf(second)).toEqual(['dddd', 'd'])
})

test.each([
  ['@..>', 'dRddd', ['d', 'ddd']],
  ['@..>', 'dRZdd', ['ddd']],
  ['@..>', 'dRZZ', []],
  ['@.9>', 'ddRZZa', ['dd', 'da']],
])('with restart and undo, in %s, %s is on record as %j', (row, keys, plays) => {
  expect(playsOf(walk(open([levelOf('Hall', row)]), keys))).toEqual(plays)
})

test.each([
  ['its first level', [GATE, TOWER]],
  ['only its name', [corridor('Gate', 9)]],
])('a game that shares %s with another has its own progress', (_, levels) => {
  const game = walk(open([GATE, YARD]), 'dd')
  game.toggle('hasFog')
  const other = open(levels)
  expect([other.code, other.hasFog, bestOf(other)[0]]).toEqual([null, false, undefined])
  expect(open([GATE, YARD]).index).toBe(1)
})

test('a game that is published again keeps what still fits', () => {
  walk(open([GATE, YARD]), 'dd')
  const edited = open([GATE, corridor('Yard', 5), TOWER])
  expect(bestOf(edited)).toEqual([2, undefined, undefined])
  edited.goTo(2)
  walk(edited, 'dddd')
  expect(bestOf(open([corridor('Gate', 6), TOWER]))).toEqual([undefined, 4])

  walk(open([GATE, YARD], 'Keep'), 'dd')
  expect(bestOf(open([TOWER, GATE], 'Keep'))).toEqual([undefined, 2])
})

test('with the storage full, progress lasts as long as the page', () => {
  const game = open([GATE])
  localStorage.setItem = () => {
    throw new Error('full')
  }
  walk(game, 'dd').restart()
  expect([game.canSave, bestOf(game), playsOf(game)]).toEqual([false, [2], ['dd']])
})

test('what version 0.1.0 stored is found, by its own game only', () => {
  const fixture = new URL('fixtures/progress-0.1.0.json', import.meta.url)
  const { storage, code } = JSON.parse(readFileSync(fixture, 'utf8'))
  Object.assign(localStorage, storage)
  expect(open([corridor('Gate', 9)]).progress).toMatchObject({ isMuted: false, plays: [] })
  const game = open([GATE, YARD])
  expect([game.code, game.index, game.attempt.play.script]).toEqual([code, 1, 'd'])
  expect([bestOf(game), game.progress.isMuted]).toEqual([[2, undefined], true])
  walk(game, 'dd')
  expect(bestOf(open([GATE, YARD]))).toEqual([2, 3])
})
