import { readCodes } from '#core/playtest/read-codes'
import { stampOf } from '#core/playtest/stamp'
import { packLevel } from '#core/publish/game-data'
import { sketch } from '#core/simulation/testing/levels'
import { expect, test } from 'vitest'
import { Game } from './game'

function playsAfter(row, keys) {
  const level = sketch([row], { heroes: [{ health: 5 }] })
  const levels = [{ packed: packLevel(level), stamp: stampOf(level), par: {} }]
  const game = new Game({ title: keys, fog: false, levels })
  for (const key of keys) {
    if (key === 'R') game.restart()
    else if (key === 'Z') game.undo()
    else game.move(key)
  }
  return readCodes(game.code ?? '').codes.flatMap(({ plays }) => plays.map(({ moves }) => moves))
}

test.each([
  ['@..>', 'dRddd', ['d', 'ddd']],
  ['@..>', 'dRZdd', ['ddd']],
  ['@..>', 'dRZZ', []],
  ['@.9>', 'ddRZZa', ['dd', 'da']],
])('in %s, %s is on record as %j', (row, keys, plays) => {
  expect(playsAfter(row, keys)).toEqual(plays)
})
