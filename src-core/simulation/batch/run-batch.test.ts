import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test, vi } from 'vitest'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { Simulation } from '../simulation'
import { sketch } from '../testing/levels'
import { plainRun } from '../testing/plain-simulation'
import { runBatch } from './run-batch'
import { BatchRunner } from './runner'

const runners = (count) => Array.from({ length: count }, () => new BatchRunner())
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const goldOf = ({ heroes }) => sum(heroes.map(({ gold }) => gold))
const isDead = ({ fate }) => fate === 'slain' || fate === 'defeated'
const gauntlet = () => sketch(['$.@.9$', '.3#.@.', '$.8.$>'], { rules: { maxTurns: 200 } })

async function csvOf(level, options) {
  let text = ''
  await runBatch(level, { ...options, onCsv: (piece) => void (text += piece) })
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data
}

test('a batch is the sum of its single runs, with any number of workers', async () => {
  const [runs, seed] = [12, 2 ** 32 - 5]
  const addsUp = async (level, workerCount) => {
    const singles = Array.from({ length: runs }, (_, run) =>
      plainRun(level, (seed + run) % 2 ** 32),
    )
    const mean = (of) => sum(singles.map(({ result }) => Number(of(result)))) / runs
    const options = { runs, seed, countCells: true }
    const report = await runBatch(level, options)
    expect(await runBatch(level, { ...options, workers: runners(workerCount) })).toEqual(report)

    expect(report).toMatchObject({
      heroSteps: sum(singles.map(({ heroSteps }) => heroSteps)),
      turns: { mean: mean(({ turns }) => turns) },
      gold: { mean: mean(goldOf) },
      heroes: level.heroes.map((_, hero) => ({
        escape: { mean: mean(({ heroes }) => heroes[hero].fate === 'escaped') },
        death: { mean: mean(({ heroes }) => isDead(heroes[hero])) },
        gold: { mean: mean(({ heroes }) => heroes[hero].gold) },
      })),
    })
    const events = singles.flatMap((single) => single.events)
    level.maze.cells.forEach((_, cell) => {
      const isHere = ({ x, y }) => level.maze.indexOf(x, y) === cell
      const count = (...types) => events.filter((e) => isHere(e) && types.includes(e.type)).length
      expect([
        report.cells.visits[cell],
        report.cells.collected[cell],
        report.deaths.find(isHere)?.count ?? 0,
        report.deadliest.find(isHere)?.count ?? 0,
      ]).toEqual([
        sum(singles.map(({ visits }) => visits[cell])),
        count('collect'),
        count('slain', 'clash'),
        count('slain'),
      ])
    })
  }
  await fc.assert(fc.asyncProperty(arbitraryLevel(), fc.integer({ min: 2, max: 5 }), addsUp), {
    numRuns: 50,
  })
})

test('visits are counted beyond what a tile can hold', async () => {
  const level = sketch(['@.#@'], {
    heroes: [{}, { behavior: 'runner' }],
    rules: { maxTurns: 299_999 },
  })
  const visits = async () => [
    ...(await runBatch(level, { runs: 3, seed: 1, countCells: true })).cells.visits,
  ]
  expect(await visits()).toEqual([450_000, 450_000, 0, 900_000])
  level.heroes = level.heroes.slice(0, 1)
  expect(await visits()).toEqual([450_000, 450_000, 0, 0])
  level.heroes = Array(100_000).fill(level.heroes[0])
  level.rules = { ...level.rules, tie: 'none' }
  expect(await visits()).toEqual([300_000, 0, 0, 0])
})

test('each example seed replays a run of the kind that it stands for', async () => {
  const level = gauntlet()
  const report = await runBatch(level, { runs: 2000, seed: 7, workers: runners(3) })
  const replay = (seed) => new Simulation(level, seed).run()
  const escapes = (seed) => replay(seed).heroes.filter(({ fate }) => fate === 'escaped').length

  for (const [key, valueOf] of Object.entries({ gold: goldOf, turns: ({ turns }) => turns })) {
    expect(sum(report.histograms[key].map(({ count }) => count))).toBe(2000)
    for (const { from, to, seed } of report.histograms[key].filter(({ count }) => count > 0)) {
      expect(valueOf(replay(seed))).toSatisfy((value) => value >= from && value <= to)
    }
  }
  for (const { x, y, seed } of report.deaths) {
    expect(replay(seed).heroes.filter(isDead)).toContainEqual(expect.objectContaining({ x, y }))
  }
  const { best, typical, worst } = report.examples
  expect([best, typical, worst].map(escapes)).toEqual([2, 1, 0])
})

test('the headline is escape where there is an exit, and lost heroes are pointed out', async () => {
  const options = { runs: 1000, seed: 1 }
  expect(await runBatch(sketch(['@.#>']), options)).toMatchObject({
    headline: { measure: 'escape', mean: 0, low: 0 },
    mostRanOutOfTurns: true,
  })
  expect(await runBatch(sketch(['@$']), options)).toMatchObject({
    headline: { measure: 'survival', mean: 1, low: expect.closeTo(0.99617, 5), high: 1 },
    mostRanOutOfTurns: false,
  })
})

test('figures come after the first run, and an edit meanwhile does not reach them', async () => {
  const level = gauntlet()
  const onProgress = vi.fn()
  const running = runBatch(level, { runs: 500, seed: 1, onProgress })
  level.monsters = []
  level.maze.cells.fill(0)
  expect(await running).toEqual(await runBatch(gauntlet(), { runs: 500, seed: 1 }))
  expect(onProgress.mock.calls[0][0].runs).toBe(1)
})

test('aborting stops a run in its middle, and leaves the workers fit for the next batch', async () => {
  // Ten billion steps, if it were played out.
  const endless = sketch(['@.#'.repeat(1000)], { rules: { maxTurns: 10_000_000 } })
  const workers = runners(2)
  const controller = new AbortController()
  const aborted = runBatch(endless, { runs: 2, seed: 1, workers, signal: controller.signal })
  await new Promise((resume) => setTimeout(resume))
  controller.abort()
  const next = runBatch(gauntlet(), { runs: 50, seed: 1, workers })
  expect(await aborted).toBeNull()
  expect(await next).toEqual(await runBatch(gauntlet(), { runs: 50, seed: 1 }))
})

test('the CSV has a row for each run and hero, in order, however late a worker is', async () => {
  const [late, prompt] = runners(2)
  const play = late.play.bind(late)
  late.play = (...range) => new Promise((resolve) => setTimeout(() => resolve(play(...range)), 5))
  const rows = await csvOf(gauntlet(), { runs: 100, seed: 40, workers: [late, prompt] })
  const expected = Array.from({ length: 100 }, (_, run) => {
    const { seed, turns, end, heroes } = new Simulation(gauntlet(), 40 + run).run()
    return heroes.map(({ name, x, y, health, gold, fate }, index) => {
      return { run, seed, turns, end, hero: index + 1, name, x, y, health, gold, fate }
    })
  })
  expect(rows).toMatchObject(expected.flat())
})

test('names stay text in a spreadsheet', async () => {
  const names = ['=1+1', ' @SUM(A1)', '\t-2', 'Tom, "Old"', 'two\nlines', 'Ада']
  const level = sketch(['@'.repeat(names.length)], { heroes: names.map((name) => ({ name })) })
  const rows = await csvOf(level, { runs: 1, seed: 1 })
  expect(rows.map(({ name }) => name)).toEqual([
    "'=1+1",
    "' @SUM(A1)",
    "' -2",
    'Tom, "Old"',
    'two lines',
    'Ада',
  ])
})

test('a failed write fails the batch', async () => {
  const onCsv = vi.fn().mockResolvedValueOnce(undefined).mockRejectedValue(new Error('disk full'))
  const options = { runs: 1e6, seed: 1, workers: runners(2), onCsv }
  await expect(runBatch(gauntlet(), options)).rejects.toThrow('disk full')
})

test('refuses too many runs', async () => {
  await expect(runBatch(gauntlet(), { runs: 1e9, seed: 1 })).rejects.toThrow('1 to 100,000,000')
})

test('items and doors are counted like piles, each cell once', async () => {
  const items = [1, 3, 5].map((x) => ({ x, y: 0, key: 'red' }))
  const doors = [{ x: 2, y: 0, key: 'red' }]
  const level = sketch(['@..$>.'], { heroes: [{ behavior: 'runner' }], items, doors })
  const { cells } = await runBatch(level, { runs: 3, seed: 1, countCells: true })
  expect([...cells.collected]).toEqual([0, 3, 3, 3, 0, 0])
})

test.each([
  [1, 4],
  [120, 2],
  [500, 1],
])('with an expert whose table takes %i MiB, %i of four workers play', async (size, wanted) => {
  const workers = runners(4)
  const loads = workers.map((worker) => vi.spyOn(worker, 'load'))
  const play = workers[0].play.bind(workers[0])
  workers[0].play = async (...part) => ({ ...(await play(...part)), expertBytes: size * 2 ** 20 })
  const level = sketch(['@.>'], { heroes: [{ behavior: 'expert' }] })
  const report = await runBatch(level, { runs: 500, seed: 1, workers })
  expect([report.runs, sum(loads.map(({ mock }) => mock.calls.length))]).toEqual([500, wanted])
})
