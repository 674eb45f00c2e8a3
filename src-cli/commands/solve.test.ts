import { mkdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { keyed } from '#core/analysis/solver/testing/keyed'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { jsonFrom, levelFile, printed, refused, runOn } from '../testing/sketch-cli'

const level = sketch(['$7@3>#@.'])

test('--total-seconds ends a search that --seconds would allow', () => {
  const tower = 'src-core/analysis/solver/fixtures/tower-10.mazewright'
  const limits = ['--seconds', '3600', '--total-seconds', '0']
  const { stdout } = runCli(['solve', resolve(tower), '--level', 'all', ...limits, '--json'])
  expect(JSON.parse(stdout).levels).toMatchObject([{ proven: false }])
})

test('solves for the first hero', () => {
  expect(jsonFrom(level, 'solve')).toEqual({
    exit: { damage: 3, health: 7, script: 'dd' },
    haul: { gold: 5, optimal: true, script: 'aadddd' },
    shortest: { turns: 2, script: 'dd' },
    softLock: null,
    odds: { low: 1, high: 1 },
    proven: true,
    unproven: [],
  })
  expect(runOn(level, 'solve')).toEqual(
    printed(
      0,
      'Safest way out: 3 damage, 7 health left, by dd',
      'Best haul: 5 gold, by aadddd',
      'Shortest win: 2 turns, by dd',
      'Soft lock: none for Ada',
    ),
  )
})

test('a hero who cannot get out has nulls, and status 0', () => {
  expect(runOn(level, 'solve', '--hero', 'Bo', '--json')).toEqual(
    printed(
      0,
      '{"exit":null,"haul":null,"shortest":null,"softLock":null,"odds":{"low":0,"high":0},"proven":true,"unproven":[]}',
    ),
  )
})

test('refuses a hero who is not there', () => {
  expect(runOn(level, 'solve', '--hero', 'Eve')).toEqual(refused('the level has "Ada" and "Bo"'))
  expect(runOn(sketch(['.>']), 'solve')).toEqual(refused('no hero'))
})

test('tells what is proven from what was only found', () => {
  const monsters = [{ x: 3, y: 0, damage: 2, maxDamage: 4, movement: 'chase' }]
  expect(runOn(keyed(['R@r.R>'], { monsters }), 'solve')).toEqual(
    printed(
      0,
      'Safest way out found, not proven best: 4 damage, 6 health left, by dddd',
      'Best haul found, not proven best: 0 gold, by dddd',
      'Shortest win found, not proven best: 4 turns, by dddd',
      'Soft lock: at (0, 0), by daa',
      'A perfect player wins for sure.',
      'The plays above take rolled damage at its worst.',
      'Monsters move by chance: those plays win with seed 1, and are no sure way.',
    ),
  )
})

test("writes a folder's answers and facts as CSV, with a row for what cannot be solved", () => {
  const path = scratchFolder()
  mkdirSync(path('levels'))
  writeFileSync(
    path('levels', '2.mazewright'),
    levelFile(Object.assign(sketch(['$7@3>']), { name: '=A' })),
  )
  writeFileSync(path('levels', '3.mazewright'), levelFile(sketch(['$.'])))
  writeFileSync(path('levels', '10.mazewright'), '{"format":"mazewright-level"')
  const { status, stdout, stderr } = runCli(['solve', 'levels', '--csv', '-'], { cwd: path() })
  expect([status, stderr]).toEqual([1, expect.stringContaining('10.mazewright')])
  const [header, solved, empty, broken, end] = stdout.split('\n')
  const fields = solved.split(',')
  expect(Object.fromEntries(header.split(',').map((key, at) => [key, fields[at]]))).toMatchObject({
    name: `"'=A"`,
    shortest_turns: '2',
    exit_health: '7',
    haul_gold: '5',
    soft_lock: '0',
    odds_low: '1',
    route_steps: '2',
    dead_ends: '2',
    most_damage: '10',
    monsters: '2',
  })
  expect(empty).toMatch(/3.mazewright,1,.*no hero to solve for,+2,1,,no hero,2,0,0,0,5,/)
  expect([broken, end]).toEqual([expect.stringMatching(/^levels.10.mazewright,,,.+,,,$/), ''])
})

test('a CSV that cannot be written is refused before the search', () => {
  const path = scratchFolder()
  expect(runOn(level, 'solve', '--csv', path())).toEqual(refused('it is a folder'))
  expect(runOn(level, 'solve', '--csv', path('a', 'b.csv'))).toEqual(refused('does not exist'))
})

test('says nothing of plays where it has found none', () => {
  const monsters = [{ x: 3, y: 0, damage: 2, maxDamage: 4, movement: 'chase' }]
  expect(runOn(keyed(['@#..>'], { monsters }), 'solve').stdout).toMatch(/perfect player.*\n$/)
})
