import { expect, test } from 'vitest'
import { applyChange } from '../edit/change'
import { readGame } from '../formats/index'
import { fixture } from '../formats/testing/examples'
import { levelProblem } from '../level/validity'
import { followingTypes, uniteTypes } from './same-types'

const levelsOfGame = () =>
  readGame(fixture('game-1.mazegame')).game.levels.map(({ level }) => level)

function hallAfter(edit) {
  const [, hall] = levelsOfGame()
  for (const change of followingTypes(hall.types, edit(hall.types[0]))(hall))
    applyChange(hall, change)
  expect(levelProblem(hall)).toBeNull()
  return hall
}

test('a type that differs from its namesake is renamed, and its things keep their values', () => {
  const [cellar, hall, garden] = levelsOfGame()
  const { types, notes } = uniteTypes([], [garden, hall, cellar])
  expect(types.map(({ name, values }) => [name, values.damage])).toEqual([
    ['Ogre', 9],
    ['Ogre 2', 3],
  ])
  expect(notes[0]).toBe('"Hall" has another "Ogre", which is now "Ogre 2"')
  expect(hall.monsters[0]).toMatchObject({ type: 'Ogre 2', damage: 3 })
  expect(cellar.types).toBe(types)
})

test('things follow a type that is edited, renamed or deleted in another level', () => {
  const stronger = hallAfter((ogre) => [{ ...ogre, values: { ...ogre.values, damage: 50 } }])
  expect([stronger.monsters[0].damage, stronger.rules.ranges]).toEqual([50, 'wide'])
  const renamed = hallAfter((ogre) => [{ ...ogre, name: 'Troll' }])
  expect(renamed.monsters[0]).toMatchObject({ name: 'Troll', type: 'Troll' })
  expect(renamed.rules.ranges).toBe('classic')
  expect(hallAfter(() => []).monsters[0]).toMatchObject({ type: '', damage: 3 })
})
