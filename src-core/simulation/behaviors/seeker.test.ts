import { expect, onTestFinished, test, vi } from 'vitest'
import { Engine } from '../engine/engine'
import { Board } from '../state/board'
import { scatteredWorld, sketch } from '../testing/levels'
import { plainRun } from '../testing/plain-simulation'
import { DistanceTable } from './tables/distance-table'

const SEEKERS = ['runner', 'collector', 'hunter', 'cautious']

function play(engine, seed) {
  const before = engine.state.effort
  engine.start(seed)
  engine.advance(Infinity, Infinity)
  return { events: engine.log.slice(), searched: engine.state.effort - before }
}

const engineFor = (level) => new Engine(new Board(level), { logged: true })

test.each([1, 2, 3, 4, 5, 6])(
  'far targets are sought alike by searching and from the table: world %i',
  (seed) => {
    const counts = {
      heroes: 3,
      gold: 5,
      monsters: 25,
      items: 6,
      doors: 25,
      traps: 8,
      exits: seed % 2,
      portals: seed % 3,
    }
    const level = scatteredWorld(seed, 28, ['cautious', SEEKERS[seed % 4]], counts, {
      maxTurns: 50,
    })
    const { events } = plainRun(level, 0)
    const engine = engineFor(level)
    expect(play(engine, 0).events).toEqual(events)
    const rank = vi.spyOn(DistanceTable.prototype, 'rank')
    onTestFinished(() => rank.mockRestore())
    for (let run = 1; run < 200; run++) play(engine, run)
    expect(rank).toHaveBeenCalled()
    expect(play(engine, 0).events).toEqual(events)
  },
)

test.each(['collector', 'hunter'])('after many runs, a %s has no need to search', (behavior) => {
  const engine = engineFor(
    scatteredWorld(1, 32, [behavior], { heroes: 4, gold: 100, monsters: 40 }),
  )
  const first = play(engine, 0)
  for (let run = 1; run < 300; run++) play(engine, run)
  expect(first.searched).toBeGreaterThan(0)
  expect(play(engine, 0)).toEqual({ events: first.events, searched: 0 })
})

const hall = (heroes, rest) =>
  sketch(
    Array.from(
      { length: 60 },
      (_, y) => (y < heroes.length ? '@' : '.').padEnd(59, '.') + (y === 59 ? '$' : '.'),
    ),
    {
      heroes,
      rules: { maxTurns: 100 },
      ...rest,
    },
  )

test('an engine that is to play few runs makes no table', () => {
  const board = new Board(scatteredWorld(1, 32, ['collector'], { heroes: 4, gold: 100 }))
  const draw = vi.spyOn(DistanceTable.prototype, 'addNextTarget')
  onTestFinished(() => draw.mockRestore())
  const makesTable = (runs) => {
    const engine = new Engine(board, { logged: true, runs })
    for (let run = 0; run < 30; run++) play(engine, run)
    return draw.mock.calls.length > 0
  }
  expect([makesTable(30), makesTable(10_000)]).toEqual([false, true])
})

test('wary heroes in a hall search once each, while no danger changes', () => {
  const monsters = [{ x: 30, y: 30, damage: 10 }]
  const { searched } = play(
    engineFor(hall(Array(8).fill({ behavior: 'cautious', health: 9 }), { monsters })),
    1,
  )
  expect(searched).toBeLessThan(10 * 60 * 60)
})

test('a route that is too long to keep whole is searched for again where it ends', () => {
  // The more heroes there are, the less each may keep. These all die at once, in one clash.
  const level = hall([{ behavior: 'cautious', health: 9 }], {
    monsters: [{ x: 30, y: 30, damage: 10 }],
  })
  level.rules = { ...level.rules, tie: 'none', maxTurns: 150 }
  const alone = play(engineFor(level), 1)
  level.heroes = [
    ...level.heroes,
    ...Array(30_000).fill(level.heroes[0].copy({ x: 59, behavior: 'random' })),
  ]
  const crowded = play(engineFor(level), 1)
  expect(crowded.events.filter(({ hero }) => hero === 0)).toEqual(alone.events)
  expect(crowded.searched).toBeGreaterThan(alone.searched)
})
