import { sketch } from '#core/simulation/testing/levels'
import { Play } from '#core/simulation/timeline/play'
import { expect, test } from 'vitest'
import { findHint } from './hint-steps'

const hintIn = (level) => findHint(level, new Play(level, 1, 0), { work: 1e6, shortens: true })
const wordsOf = ({ steps }) => steps.map(({ words }) => words)
const beside = (script) =>
  sketch(['@.>', '#@#'], { heroes: [{}, { health: 50, behavior: 'script', script }] })

test('a hint waits for a stronger hero to pass, and never walks into it', () => {
  const hint = hintIn(beside('ws'))
  expect([hint.script, wordsOf(hint)]).toEqual(['.dd', ['Wait', 'Go right', 'Go right']])
  expect(hintIn(beside('w'))).toMatchObject({ script: null, isLost: false })
})

test('a step into a portal is no slide, and one over ice is', () => {
  const level = sketch(['@.#....>'], {
    portals: [{ x: 1, y: 0, to: { x: 3, y: 0 } }],
    ice: [4, 5, 6].map((x) => ({ x, y: 0 })),
  })
  expect(hintIn(level).steps).toMatchObject([
    { to: { x: 3 }, slides: false },
    { to: { x: 7 }, slides: true },
  ])
})
