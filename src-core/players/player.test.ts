import { expect, test } from 'vitest'
import { readLevel, writeLevel } from '../formats/index'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { behaviorPlayer, parsePlayer, playerName } from '../level/player'
import { parseTarget } from '../level/target'
import { levelAs } from './play-as'

const settings = {
  players: [behaviorPlayer('runner', 0.2), behaviorPlayer('explorer', 1e-7)],
  targets: [parseTarget('runner:0.2:escape=0.6'), parseTarget('collector:gold=12')],
}
const heroes = [new Hero(1, 0, 'Ada', 7, { noise: 0.5, attack: 3 }), new Hero(0, 0, 'Bo', 9)]
const level = Level.blank(3, 1, { heroes, ...settings })
const text = new TextDecoder().decode(writeLevel(level, 'level').bytes)
const read = (text) => readLevel(new TextEncoder().encode(text))

test.each([
  ['runner', 'runner'],
  ['runner:0', 'runner'],
  [' Runner : .20 ', 'runner:0.2'],
  ['runner:0,2', 'runner:0.2'],
  ['wall-follower:7%', 'wall-follower:0.07'],
  ['explorer:1e-7', 'explorer:1e-7'],
])('%j is the player %s', (typed, name) => {
  expect(playerName(parsePlayer(typed))).toBe(name)
})

test.each([
  ['rusher', 'there is no player "rusher"; the behaviors are random, script, runner'],
  ['', 'there is no player ""'],
  ...['2', '-0.1', '', 'x', '0.1:0.2', '0x1'].map((noise) => [`runner:${noise}`, '0 to 1']),
])('%j is no player', (typed, message) => {
  expect(() => parsePlayer(typed)).toThrow(message)
})

test('a target is read as typed', () => {
  expect(parseTarget('Runner:.2:escape=60%')).toMatchObject({
    player: 'runner:0.2',
    measure: 'escape',
    value: 0.6,
  })
  expect(() => parseTarget('runner:escape=60')).toThrow('escape is 60; it must be 0 to 1')
  expect(() => parseTarget('runner:fun=1')).toThrow('one of escape, cleared, survival, gold, turns')
  expect(() => parseTarget('runner:gold=1,200')).toThrow('must be a number')
  expect(() => parseTarget('escape=0.6')).toThrow('PLAYER:MEASURE=VALUE')
})

test('a player is the first hero alone, with its numbers but not its noise', () => {
  expect(levelAs(level, parsePlayer('hunter')).heroes).toMatchObject([
    { x: 1, name: 'Ada', health: 7, attack: 3, behavior: 'hunter', noise: 0 },
  ])
  expect(() => levelAs(Level.blank(1, 1), parsePlayer('hunter'))).toThrow('has no hero')
})

test.each(['level', 'tmx', 'tmj'])('players and targets come back from %s', (format) => {
  expect(readLevel(writeLevel(level, format).bytes).level).toMatchObject(settings)
})

test.each([
  ['"noise": 0.2', '"noise": 2', 'players[0].noise is 2'],
  ['"explorer", "noise": 1e-7', '"runner", "noise": 0.2', 'players[1]: the player "runner:0.2" is'],
  ['"collector", "m', '"looter", "m', 'targets[1]: there is no player "looter"'],
  ['"value": 0.6', '"value": 60', 'targets[0]: the target for escape is 60'],
  [
    '"collector", "measure": "gold", "value": 12',
    '"runner:.2", "measure": "escape", "value": 1',
    'two targets',
  ],
])('%s as %s is refused', (good, bad, message) => {
  expect(text).toContain(good)
  expect(() => read(text.replace(good, bad))).toThrow(message)
})
