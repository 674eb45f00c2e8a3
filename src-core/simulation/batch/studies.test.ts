import { expect, test } from 'vitest'
import { readLevel, writeLevel } from '../../formats/index'
import { measuresOf } from '../../players/measures'
import { Simulation } from '../simulation'
import { scatteredWorld, sketch } from '../testing/levels'
import { heatMaps } from './heat-maps'
import { runBatch } from './run-batch'

const sokoban = (rows = ['@...']) =>
  sketch(rows, {
    blocks: [{ x: 1, y: 0 }],
    plates: [{ x: 3, y: 0, heavy: true }],
    rules: { maxTurns: 4 },
  })

test('with heavy plates and no exit, the headline is the share of runs that clear the level', async () => {
  const ends = Array.from(
    { length: 200 },
    (_, seed) => new Simulation(sokoban(['@...', '..##']), seed).run().end,
  )
  const cleared = ends.map((end) => Number(end === 'cleared'))
  const share = cleared.filter(Boolean).length / 200
  expect(share > 0 && share < 1).toBe(true)

  const report = await runBatch(sokoban(['@...', '..##']), {
    runs: 200,
    seed: 0,
    keepsOutcomes: true,
  })
  expect(report.headline).toMatchObject({ measure: 'cleared', mean: share })
  expect(report.headline).toMatchObject(measuresOf(report).cleared)
  expect([...report.outcomes.success]).toEqual(cleared)
  expect([cleared[report.examples.best], cleared[report.examples.worst]]).toEqual([1, 0])
})

test('an exit, or plates that any weight presses, leave the headline as it was', async () => {
  const levels = [sokoban(['@...>']), sketch(['@.'], { plates: [{ x: 1, y: 0 }] })]
  const reports = await Promise.all(levels.map((level) => runBatch(level, { runs: 1, seed: 1 })))
  expect(reports.map(({ headline }) => headline.measure)).toEqual(['escape', 'survival'])
})

test('a target for clearing is saved in a version that has it', () => {
  const level = sketch(['@$'])
  level.targets = [{ player: 'random', measure: 'cleared', value: 0.5 }]
  const { bytes } = writeLevel(level, 'level')
  expect(JSON.parse(new TextDecoder().decode(bytes)).version).toBe(3)
  expect(readLevel(bytes).level.targets).toEqual(level.targets)
})

test('the dead keep their kills, items and gold found, and spending takes nothing from those', async () => {
  const level = sketch(['.@$..9>'], {
    heroes: [{ behavior: 'script', script: 'adddd', health: 5, gold: 7 }],
    shops: [{ x: 0, y: 0, prices: [4], defense: 1 }],
    items: [{ x: 3, y: 0, key: 'red' }],
    monsters: [{ x: 4, y: 0, damage: 1, bounty: 3 }],
  })
  let csv = ''
  const { heroes } = await runBatch(level, {
    runs: 2,
    seed: 1,
    onCsv: (rows) => void (csv += rows),
  })
  const { death, gold, kills, items, goldFound } = heroes[0]
  expect([death, gold, kills, items, goldFound].map(({ mean }) => mean)).toEqual([1, 0, 2, 1, 8])
  expect(csv.trim().split('\n').at(-1)).toMatch(/,0,2,1,8$/)
})

test('kills, items and gold found are those of the events', async () => {
  const counts = { heroes: 4, monsters: 12, items: 8, gold: 20, traps: 4 }
  const level = scatteredWorld(3, 12, ['random', 'collector'], counts, { maxTurns: 60 })
  const sums = level.heroes.map(() => ({ kills: 0, items: 0, goldFound: 0 }))
  const deeds = { fight: 'kills', slain: 'kills', take: 'items', collect: 'goldFound' }
  for (let seed = 0; seed < 16; seed++) {
    const run = new Simulation(level, seed)
    do for (const { type, hero } of run.events) if (deeds[type]) sums[hero][deeds[type]] += 1 / 16
    while (run.step())
  }
  const { heroes } = await runBatch(level, { runs: 16, seed: 0 })
  expect(
    heroes.map(({ kills, items, goldFound }) => ({
      kills: kills.mean,
      items: items.mean,
      goldFound: goldFound.mean,
    })),
  ).toEqual(sums)
})

test('heat maps are means a run, by row', async () => {
  const level = sketch(['@$9$>', '#.###'], { heroes: [{ behavior: 'runner', health: 1 }] })
  const wall = [null, 0, null, null, null]
  expect(heatMaps(level, await runBatch(level, { runs: 4, seed: 1, countCells: true }))).toEqual({
    visits: [[1, 1, 1, 0, 0], wall],
    deaths: [[0, 0, 1, 0, 0], wall],
    collected: [[null, 1, null, 0, null], Array(5).fill(null)],
  })
  const uncounted = await runBatch(level, { runs: 1, seed: 1 })
  expect(() => heatMaps(level, uncounted)).toThrow('countCells')
})

test('a clone with a seed goes on from the same turn with other dice', () => {
  const run = new Simulation(sketch(['.....', '..@..', '.....'], { rules: { maxTurns: 30 } }), 1)
  run.step()
  const walkOf = (clone) => Array.from({ length: 20 }, () => (clone.step(), clone.hero(0).x))
  expect(run.clone(7).result()).toEqual({ ...run.result(), seed: 7 })
  expect(walkOf(run.clone(7))).toEqual(walkOf(run.clone(7)))
  expect(walkOf(run.clone(7))).not.toEqual(walkOf(run.clone(0)))
  expect(() => run.clone(-1)).toThrow(RangeError)
  const [same, other] = [walkOf(run.clone()), walkOf(run.clone(7))]
  expect(walkOf(run)).toEqual(same)
  expect(other).not.toEqual(same)
})

test('a hero who clears a level is not left unfinished', async () => {
  const fatesWith = async (script) => {
    const level = sketch(['@.$'], { heroes: [{ behavior: 'script', script }] })
    const { cleared, unfinished, wandering } = (await runBatch(level, { runs: 5, seed: 1 }))
      .heroes[0]
    return [cleared.mean, unfinished.mean, wandering.mean]
  }
  expect(await fatesWith('dd')).toEqual([1, 0, 1])
  expect(await fatesWith('d')).toEqual([0, 1, 1])
})
