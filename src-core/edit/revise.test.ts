import { expect, test } from 'vitest'
import { makeThing } from '../level/things'
import { revised } from './revise'
import { followType, withType } from './types'

const thing = (kind, values) => makeThing(kind, { x: 0, y: 0, ...values })

test.each([
  ['monsters', { movement: 'patrol', route: 'da' }, { movement: 'still' }, { route: '' }],
  ['monsters', { movement: 'chase', sight: 3 }, { movement: 'wander' }, { sight: 8 }],
  ['heroes', { behavior: 'script', script: 'da' }, { behavior: 'runner' }, { script: '' }],
  ['heroes', { behavior: 'runner', noise: 0.5 }, { behavior: 'random' }, { noise: 0 }],
  ['heroes', { behavior: 'runner', script: 'da' }, { health: 5 }, { script: 'da' }],
  ['doors', { name: 'Green door', key: 'green' }, { key: 'yellow' }, { name: 'Yellow door' }],
  ['items', { name: 'Red key', key: 'red' }, { key: '' }, { name: 'Key' }],
])('of %s, %j given %j has %j', (kind, before, values, after) => {
  expect(revised(thing(kind, before), values)).toMatchObject(after)
})

test('a type hides no value in its things, and leaves no name wrong', () => {
  const type = (list, values) => ({ name: 'Old', list, picture: '', values })
  const guard = thing('monsters', { movement: 'patrol', route: 'da' })
  const [patrols, chases] = [{ movement: 'patrol' }, { movement: 'chase', sight: 3 }].map(
    (values) => type('monsters', values),
  )
  expect(followType(guard, patrols, chases)).toMatchObject({ route: '', sight: 3 })
  expect(followType(guard, type('monsters', {}), chases)).toMatchObject({ route: 'da', sight: 8 })
  const door = thing('doors', { name: 'Red door', key: 'red' })
  expect(withType(door, type('doors', { key: 'blue' })).name).toBe('Blue door')
})
