import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '../../../../random'
import { Simulation } from '../../../../simulation/simulation'
import { sketch } from '../../../../simulation/testing/levels'
import { arbitraryLevel } from '../../../../testing/arbitrary-level'
import { solve } from '../../solve'
import { solutionLevel } from '../../variants'

/** Tries every set of monsters to fight, with a plain flood for each. */
function bruteForce({ maze, terrain, monsters, exits, heroes: [hero] }) {
  const isExit = ({ x, y }) => exits.some((exit) => exit.x === x && exit.y === y)
  const goldAt = ({ x, y }) => terrain.goldAt(x, y)
  const outcomes = []
  for (let chosen = 0; chosen < 2 ** monsters.length; chosen++) {
    const fought = monsters.filter((_, index) => chosen & (1 << index))
    const damage = fought.reduce((sum, monster) => sum + monster.damage, 0)
    const canEnter = ({ x, y }) => [undefined, ...fought].includes(terrain.monsterAt(x, y))
    if (damage > hero.health || !canEnter(hero)) continue
    const reached = new Map([[maze.indexOf(hero.x, hero.y), { x: hero.x, y: hero.y, steps: 0 }]])
    for (const from of reached.values()) {
      for (const { x, y } of isExit(from) ? [] : maze.moves(from.x, from.y).filter(canEnter)) {
        const cell = maze.indexOf(x, y)
        if (!reached.has(cell)) reached.set(cell, { x, y, steps: from.steps + 1 })
      }
    }
    const cells = [...reached.values()]
    const gold = cells.reduce((sum, cell) => sum + (isExit(cell) ? 0 : goldAt(cell)), 0)
    if (exits.length === 0) outcomes.push({ gold })
    for (const exit of cells.filter(isExit)) {
      outcomes.push({ gold: gold + goldAt(exit), damage, steps: exit.steps })
    }
  }
  const [safest] = outcomes.sort((a, b) => a.damage - b.damage || a.steps - b.steps)
  return {
    exit: safest && exits.length > 0 ? { damage: safest.damage, steps: safest.steps } : null,
    gold: safest ? Math.max(...outcomes.map(({ gold }) => gold)) : null,
  }
}

function expectScriptsToWork(level, { exit, haul }) {
  const replay = (script) => new Simulation(solutionLevel(level, 0, script), 1).run()
  if (exit) {
    const health = level.heroes[0].health - exit.damage
    expect(replay(exit.script)).toMatchObject({
      turns: exit.script.length,
      heroes: [{ fate: 'escaped', health }],
    })
  }
  if (haul) {
    const fate = level.exits.length > 0 ? 'escaped' : 'alive'
    expect(replay(haul.script)).toMatchObject({
      turns: haul.script.length,
      heroes: [{ fate, gold: haul.gold }],
    })
  }
}

function expectBest(level) {
  const { exit, haul } = solve(level, { work: 1e8, questions: ['exit', 'haul'] })
  expect({
    exit: exit && { damage: exit.damage, steps: exit.script.length },
    gold: haul && haul.gold,
  }).toEqual(bruteForce(level))
  expect(haul?.optimal).not.toBe(false)
  expectScriptsToWork(level, { exit, haul })
}

/** Rooms of one cell, with a monster in each doorway that is not walled up. */
function vaults(across, down, seed, health) {
  const random = new Random(seed)
  const mark = (x, y) => {
    if (x % 2 === y % 2) return x % 2 ? '#' : '$'
    return random.below(4) > 0 ? 1 + random.below(9) : '#'
  }
  const rows = Array.from({ length: 2 * down - 1 }, (_, y) =>
    Array.from({ length: 2 * across - 1 }, (_, x) => mark(x, y)),
  )
  rows[0][0] = '@'
  if (seed % 2) rows[2 * down - 2][0] = '>'
  const level = sketch(
    rows.map((row) => row.join('')),
    { heroes: [{ health }] },
  )
  level.terrain.gold.forEach((_, cell, gold) => (gold[cell] *= 1 + random.below(50)))
  return level
}

test('matches brute force on small levels, and its scripts do what it says', () => {
  const levels = arbitraryLevel({ maxSide: 5 }).filter((level) => level.heroes.length > 0)
  fc.assert(fc.property(levels, expectBest), { numRuns: 300 })
})

test('matches brute force where every way is guarded', () => {
  for (let seed = 0; seed < 40; seed++) expectBest(vaults(3, 3, seed, 5 + (seed % 25)))
})

test('proves the haul among 25 monsters with little work', () => {
  const levels = Array.from({ length: 60 }, (_, index) => vaults(5, 4, 2 * index, 45))
  const crowded = levels.filter(({ monsters }) => monsters.length === 25)
  expect(crowded.length).toBeGreaterThan(3)
  for (const level of crowded) {
    const solution = solve(level, { work: 5e6, questions: ['haul'] })
    expect(solution.haul.optimal).toBe(true)
    expectScriptsToWork(level, solution)
  }
})

test('beyond that, gives a haul that works and says that it is not proven', () => {
  const level = vaults(12, 12, 1, 100)
  const solution = solve(level, { work: 300_000, questions: ['haul'] })
  expect(solution.haul.optimal).toBe(false)
  expectScriptsToWork(level, solution)
})

test.each([
  ['an exit ends the walk', ['@>$'], { damage: 0, script: 'd' }, 0],
  ['health of exactly 0 lives', ['@5$5>'], { damage: 10, script: 'dddd' }, 5],
  ['the way out is paid for first', ['$6@5>'], { damage: 5, script: 'dd' }, 0],
  ['a single column', ['$', '@', '>'], { damage: 0, script: 's' }, 5],
  ['no way out alive is no haul', ['$@92>'], null, undefined],
  ['no exit is no bar to a haul', ['$@9$2$'], null, 10],
])('%s', (_, rows, exit, gold) => {
  const solution = solve(sketch(rows))
  expect([solution.exit, solution.haul?.gold]).toMatchObject([exit, gold])
})
