import { expect, test } from 'vitest'
import { judge } from '../analysis/solver/verdict'
import { solve } from '../analysis/solver/solve'
import { versionFor } from '../formats/level-file/version'
import { parseTarget } from '../level/target'
import { sketch } from '../simulation/testing/levels'
import { findSubject } from '../sweep/find-subject'
import { sweptThings } from '../sweep/subject'
import { checkTargets } from './check-targets'
import { Guard } from './guard'
import { tuneLevel } from './tune'
import { describeTweak, withTweaks } from './tweak'

const AMPLE = { work: 20_000_000 }
const room = () =>
  sketch(['#########', '#@....###', '#.....###', '#......>#', '#.....###', '#########'], {
    blocks: [{ x: 2, y: 2 }],
    plates: [{ x: 4, y: 2, heavy: true, sends: 'a' }],
    gates: [{ x: 6, y: 3, when: '!a' }],
  })
const tune = (level, ...targets) =>
  tuneLevel(level, { targets: targets.map((text) => parseTarget(text)), seed: 1 })
const allows = (level, ...tweaks) =>
  new Guard(level).allows(withTweaks(level, tweaks), tweaks, true)

test.each([14, 6])('a puzzle of 8 moves gets a par of %i in three proven ways', async (par) => {
  const { before, results } = await tune(room(), `par=${par}`)
  expect(before[0].estimate.mean).toBe(8)
  expect(results.map(({ isMet }) => isMet)).toEqual([true, true, true])
  for (const { changes } of results) {
    const tuned = withTweaks(room(), changes)
    expect(solve(tuned, { ...AMPLE, questions: ['shortest'] })).toMatchObject({
      shortest: { turns: par },
      proven: true,
    })
    expect(judge(tuned, AMPLE).softLock).toBe('none')
    expect([tuned.plates, tuned.gates]).toEqual(
      [room().plates, room().gates].map((list) =>
        list.map(({ x, y }) => expect.objectContaining({ x, y })),
      ),
    )
  }
})

test.each([2, 3])('a par that few levels have is sought for longer, with seed %i', async (seed) => {
  const hall = sketch(['#######', '#@.$2.#', '#.#.#.#', '#.$9.>#', '#######'], {
    heroes: [{ health: 5 }],
  })
  const { results } = await tuneLevel(hall, { targets: [parseTarget('par=10')], seed })
  expect(results[0].standings[0].estimate.mean).toBe(10)
})

test('a par can be tuned beside a target for a player', async () => {
  const { results } = await tune(room(), 'par=10', 'expert:turns=10')
  expect(results[0].standings.map(({ estimate }) => estimate.mean)).toEqual([10, 10])
})

test('a level that has no par says why', async () => {
  await expect(tune(sketch(['@#>']), 'par=5')).rejects.toThrow('no sure win, and so no par')
  const haunted = sketch(['@..>'], { monsters: [{ x: 2, y: 0, damage: 1, movement: 'wander' }] })
  await expect(tune(haunted, 'par=5')).rejects.toThrow('monsters wander or chase')
})

test('a saved par needs version 3, and is checked', async () => {
  const level = Object.assign(sketch(['@..>']), { targets: [parseTarget('runner:par=5')] })
  expect(versionFor(level)).toBe(3)
  expect(await checkTargets(level)).toMatchObject([
    { message: 'the par is 3, and its target is 5' },
  ])
  expect(await checkTargets(Object.assign(level, { targets: [parseTarget('par=3')] }))).toEqual([])
})

test('the guard knows what ice and gates put out of reach', () => {
  const cave = sketch(['@..#', '.#$#', '>###'], { ice: [1, 2].map((x) => ({ x, y: 0 })) })
  expect(allows(cave, { change: 'wall', at: { x: 1, y: 2 }, to: 'floor' })).toBe(true)
  // With the wall gone, a slide goes past the gold's turning.
  expect(allows(cave, { change: 'wall', at: { x: 3, y: 0 }, to: 'floor' })).toBe(false)

  const vault = sketch(['>@.....'], {
    monsters: [{ x: 2, y: 0, damage: 1, sends: 'a' }],
    gates: [{ x: 4, y: 0, when: '!a' }],
  })
  const move = (x) => ({
    change: 'place',
    list: 'monsters',
    index: 0,
    from: { x: 2, y: 0 },
    to: { x, y: 0 },
  })
  expect([allows(vault, move(3)), allows(vault, move(5))]).toEqual([true, false])
})

test("a shop's prices go by the first, in sweeps and in tuning", () => {
  const level = sketch(['@.>', '...'], { shops: [{ x: 1, y: 1, prices: [10, 15], attack: 1 }] })
  expect(sweptThings(level, findSubject(level, 'shops:prices'), 4)[0].prices).toEqual([4, 9])
  const tweak = { change: 'number', list: 'shops', index: 0, key: 'prices', from: 10, to: 12 }
  expect(withTweaks(level, [tweak]).shops[0].prices).toEqual([12, 17])
  expect(describeTweak(level, tweak)).toContain('first price 10 → 12')
})
