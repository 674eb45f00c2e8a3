import { expect, test } from 'vitest'
import { distancesFrom, findPath } from './level-paths'
import { findProgression, NEVER } from './progression'
import { keyed } from './solver/testing/keyed'

const at = (x) => ({ x, y: 0 })

test('a portal leads one way, and cannot be walked across', () => {
  const level = keyed(['....#..'], { portals: [{ ...at(2), to: at(6) }] })
  expect([...distancesFrom(level, at(0)).distances]).toEqual([0, 1, -1, -1, -1, 3, 2])
  expect(findPath(level, at(0), at(5)).script).toBe('dda')
  expect(findPath(level, at(0), at(0)).script).toBe('')
  expect([findPath(level, at(0), at(3)), findPath(level, at(5), at(0))]).toEqual([null, null])
})

test('a path is spelled out, in a single column too', () => {
  expect(findPath(keyed(['.#.', '...']), at(2), at(0)).script).toBe('saaw')
  expect(findPath(keyed(['.', '.', '.']), at(0), { x: 0, y: 2 }).script).toBe('ss')
})

test('progression follows the order in which keys are found', () => {
  const { stageOf, stages } = findProgression(keyed(['.Y>Br@9Rb.>.']), 0)
  expect([...stageOf]).toEqual([NEVER, NEVER, 2, 2, 0, 0, 0, 1, 1, 1, 1, NEVER])
  expect(stages).toEqual([
    { door: null, size: 3, keys: ['red'] },
    { door: { ...at(7), key: 'red' }, size: 4, keys: ['blue'] },
    { door: { ...at(3), key: 'blue' }, size: 2, keys: [] },
  ])
})
