import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { judge } from '../analysis/solver/verdict'
import { newType, withType } from '../edit/types'
import { parsePlayer } from '../level/player'
import { parseTarget } from '../level/target'
import { levelProblem } from '../level/validity'
import { runBatchAs } from '../players/play-as'
import { BatchRunner } from '../simulation/batch/runner'
import { sketch } from '../simulation/testing/levels'
import { checkTargets } from './check-targets'
import { Guard } from './guard'
import { scopeOfRect } from './parameters/ground'
import { describeOutcome } from './outcome'
import { tuneLevel } from './tune'
import { describeTweak, withTweaks } from './tweak'

const halls = () =>
  sketch(['@.2.3..', '.#.#.#.', '.4.6.5$', '.#.#.#.', '$..7..>'], { heroes: [{ health: 30 }] })
const tune = (level, targets, options = {}) =>
  tuneLevel(level, {
    targets: targets.map((text) => parseTarget(text)),
    seed: 1,
    runs: 6000,
    ...options,
  })
const allChanges = ({ results }) => results.flatMap(({ changes }) => changes)

describe('tuning', () => {
  test('meets a target in three ways, with odds from seeds that the search did not play', async () => {
    const [level, worker, seeds] = [halls(), new BatchRunner(), new Set()]
    const load = (job) => (seeds.add(job.seed), BatchRunner.prototype.load.call(worker, job))
    const workers = [Object.assign(worker, { load })]
    const { results, fresh, runs } = await tune(level, ['runner:0.35:escape=0.55'], {
      runs: 100_000,
      workers,
    })
    expect(results.map(({ isMet }) => isMet)).toEqual([true, true, true])
    expect(results[0].changes.length).toBeLessThanOrEqual(2)
    expect(new Set(results.map(({ changes }) => JSON.stringify(changes))).size).toBe(3)
    expect(runs).toBeLessThanOrEqual(100_000)
    expect([...seeds].filter((seed) => seed + runs > fresh.seed)).toEqual([fresh.seed])

    const tuned = withTweaks(level, results[0].changes)
    const { heroes } = await runBatchAs(tuned, parsePlayer('runner:0.35'), fresh)
    expect(results[0].standings[0].estimate).toEqual(heroes[0].escape)
    expect(level).toEqual(halls())
  })

  test('gives one result whatever the workers and the cap', async () => {
    const asked = [halls(), ['runner:0.3:escape=0.5', 'collector:turns=30']]
    const change = ['numbers', 'places', 'walls']
    const alone = await tune(...asked, { change })
    const workers = [1, 2, 3].map(() => new BatchRunner())
    expect(await tune(...asked, { change, workers, seconds: 1e6 })).toEqual(alone)
    expect(await tune(...asked, { change, seed: 2 })).not.toEqual(alone)
    for (const { changes } of alone.results) {
      expect(levelProblem(withTweaks(halls(), changes))).toBeNull()
    }
  })

  test.each([
    ['numbers', 'collector:gold=30', /^(gold|number)$/],
    ['places', 'runner:turns=6', /place$/],
    ['walls', 'runner:turns=8', /^wall$/],
  ])('changes only the %s within a rectangle', async (what, target, allowed) => {
    const level = sketch(['.......', '@.#.#.$', '..#.#..', '..#.#.>', '.......'])
    if (what === 'walls') level.maze.cells[31] = level.maze.cells[2] = 0
    const scope = scopeOfRect(level, { x: 2, y: 1, width: 9, height: 3 })
    const tuning = await tune(level, [target], { change: [what], scope })
    expect(tuning.results[0]).toMatchObject({ isMet: true, changes: expect.any(Array) })
    expect(allChanges(tuning).length).toBeGreaterThan(0)
    for (const { change, at, from, to } of allChanges(tuning)) {
      expect(change).toMatch(allowed)
      for (const { x, y } of [at, from, to].filter((one) => one?.x !== undefined)) {
        expect(x >= 2 && y >= 1 && y <= 3).toBe(true)
      }
    }
  })

  test("prefers a type's number to each of its things', but not outside the selection", async () => {
    const level = sketch(['@4444>'], { heroes: [{ maxHealth: 10 }] })
    level.types = [newType('monsters', 'Imp', level.monsters[0])]
    level.monsters = level.monsters.map((monster) => withType(monster, level.types[0]))
    const [{ changes }] = (await tune(level, ['runner:escape=1'])).results
    expect(changes.map((one) => describeTweak(level, one))).toEqual(['every Imp: damage 4 → 2'])
    const tuned = withTweaks(level, changes)
    expect([tuned.types[0].values.damage, tuned.monsters[3].damage]).toEqual([2, 2])

    const things = [0, 1].map((index) => ({ list: 'monsters', index }))
    const some = await tune(level, ['runner:escape=1'], { scope: { things } })
    expect(some.results[0].changes).toMatchObject([
      { change: 'number', index: 0, to: 1 },
      { change: 'number', index: 1, to: 1 },
    ])
  })

  test('misses a target rather than make the level unwinnable, and says so', async () => {
    const change = ['numbers', 'places', 'walls']
    const level = sketch(['@.5.>'])
    const tuning = await tune(level, ['runner:escape=0'], { change })
    expect(tuning.results).toMatchObject([{ isMet: false, changes: [] }])
    expect(describeOutcome(tuning, change)).toBe(
      'no way was found to meet every target: the escape of runner is 100%, and its target is 0%',
    )
  })

  test('says when it refused to leave a win to luck, and does so if allowed', async () => {
    const level = sketch(['@.2.>'], { heroes: [{ health: 12 }] })
    level.monsters = [level.monsters[0].with({ maxDamage: 9 })]
    const strict = await tune(level, ['runner:escape=0.5'])
    expect(strict).toMatchObject({ hasRefusedLuck: true, results: [{ isMet: false }] })
    expect(describeOutcome(strict)).toContain('a win needs luck were refused')
    const lenient = await tune(level, ['runner:escape=0.5'], { allowLuck: true, runs: 40_000 })
    expect(lenient.hasRefusedLuck).toBe(false)
    expect(lenient.results[0]).toMatchObject({ isMet: true, needsLuck: true })
  })

  test('keeps to its seconds with a player of any slowness', async () => {
    const withRunsOf = async (milliseconds) => {
      const runner = new BatchRunner()
      let wake
      const slow = {
        load: (job) => runner.load(job),
        cancel: () => (runner.cancel(), wake?.()),
        async play(first, runs) {
          await new Promise((resume) => setTimeout((wake = resume), runs * milliseconds))
          return runner.play(first, runs)
        },
      }
      const started = performance.now()
      let answer
      tune(halls(), ['runner:0.3:escape=0.1'], { workers: [slow], seconds: 10 })
        .catch((error) => error)
        .then((given) => (answer = given))
      while (!answer) await vi.advanceTimersByTimeAsync(50)
      expect(performance.now() - started).toBeLessThan(10_500)
      return answer
    }
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const { isCutShort, runs, tried } = await withRunsOf(50)
    expect([isCutShort, runs > 50, tried > 5]).toEqual([true, true, true])
    // With no time for a search, all of it goes to the odds.
    const unsearched = await withRunsOf(700)
    expect(unsearched).toMatchObject({ runs: 0, tried: 0, fresh: { runs: 8 } })
    expect(describeOutcome(unsearched)).toMatch(/^there was no time to try any .* only 8 runs/)
    expect((await withRunsOf(6000)).fresh).toEqual({ seed: 1, runs: 1 })
    expect((await withRunsOf(60_000)).message).toContain('allow more seconds')
  })

  test('leaves alone a level that meets its targets', async () => {
    const tuning = await tune(halls(), ['runner:escape=0.98'])
    expect(tuning).toMatchObject({ runs: 0, results: [{ isMet: true, changes: [] }] })
  })

  test('can be canceled, or ended with what it has', async () => {
    const ended = async (way) => {
      const stopper = new AbortController()
      const options = { runs: 1e5, [way]: stopper.signal, onProgress: () => stopper.abort() }
      return tune(halls(), ['runner:0.3:escape=0.4'], options)
    }
    expect(await ended('signal')).toBeNull()
    const { isCutShort, runs, results } = await ended('enough')
    expect([isCutShort, runs < 10_000, results.length > 0]).toEqual([true, true, true])
    const hurried = await tune(halls(), ['runner:0.3:escape=0.4'], { runs: 1e5, seconds: 1e-6 })
    expect(hurried).toMatchObject({ isCutShort: true, runs: 0 })
  })
})

describe('the guard', () => {
  const allows = (level, ...tweaks) =>
    new Guard(level).allows(withTweaks(level, tweaks), tweaks, true)
  const wall = (x, y, to = 'wall') => ({ change: 'wall', at: { x, y }, to })

  test('refuses a soft lock', () => {
    const level = sketch(['@...>', '.####', '.#.##'], {
      doors: [3, 0].map((x) => ({ x, y: x ? 0 : 2, key: 'red' })),
      items: [1, 2].map((x) => ({ x, y: 0, key: 'red' })),
    })
    expect(judge(level).softLock).toBe('none')
    const move = (to) => ({ change: 'place', list: 'items', index: 1, from: { x: 2, y: 0 }, to })
    expect(allows(level, move({ x: 0, y: 1 }))).toBe(true)
    const behindTheDoor = [move({ x: 2, y: 2 }), wall(2, 1, 'floor')]
    expect(allows(level, ...behindTheDoor)).toBe(true)
    level.items = [level.items[0], level.items[1].with({ key: 'blue' })]
    level.doors = [level.doors[0], level.doors[1].with({ x: 2 })]
    expect(judge(level).softLock).toBe('none')
    expect(allows(level, wall(2, 1, 'floor'))).toBe(false)
  })

  test('refuses to wall gold off, or to leave a win to luck', () => {
    const level = sketch(['$.@5>', '#..##'])
    expect([allows(level, wall(1, 1)), allows(level, wall(1, 0))]).toEqual([true, false])
    const roll = (to) => ({ change: 'number', list: 'monsters', index: 0, key: 'maxDamage', to })
    expect([allows(level, roll(10)), allows(level, roll(11))]).toEqual([true, false])
  })
})

test('missed targets are warnings', async () => {
  const level = sketch(['@$5>'])
  level.targets = ['runner:escape=0.97', 'runner:gold=6'].map((text) => parseTarget(text))
  expect(await checkTargets(level)).toMatchObject([
    {
      kind: 'target-missed',
      severity: 'warning',
      message: 'the gold of runner is 5, and its target is 6',
    },
  ])
  level.heroes = []
  expect((await checkTargets(level))[0].message).toContain('the level has no hero')
})
