import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { jsonFrom, levelFile, refused, runOn } from '../testing/sketch-cli'

const LEVELS = {
  'a-2.mazewright': sketch(['$.@.9$', '.3#.@.', '$.8.$>']),
  'a-10.mazewright': sketch(['@$5.>']),
}
const AS = ['--as', 'runner:0.2', '--as', 'collector']

function folderOf(files) {
  const cwd = scratchFolder()()
  mkdirSync(`${cwd}/set`)
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(`${cwd}/${name}`, typeof content === 'string' ? content : levelFile(content))
  }
  return { cwd, compare: (...args) => runCli(['compare', '--runs', 300, ...args], { cwd }) }
}

test('a folder is compared by level and then by player, as batch --as would', () => {
  const files = Object.entries(LEVELS).map(([name, level]) => [`set/${name}`, level])
  const { compare } = folderOf({ ...Object.fromEntries(files), 'set/old.csv': 'file,player' })
  const { status, stdout, stderr } = compare('set', ...AS, '--seed', 4, '--workers', 2, '--json')
  expect([status, stderr]).toEqual([0, expect.stringContaining('skipped old.csv')])
  const { results } = JSON.parse(stdout)
  expect(results.map(({ file, player }) => `${file} ${player}`)).toEqual(
    files.flatMap(([file]) => [`${file} runner:0.2`, `${file} collector`]),
  )
  const batch = ['--as', 'runner:0.2', '--runs', 300, '--seed', 4, '--workers', 1]
  const { heroes, turns } = jsonFrom(files[0][1], 'batch', ...batch)
  const [{ escape, survival, gold }] = heroes
  expect(heroes).toHaveLength(1)
  expect(results[0]).toMatchObject({ escape, survival, gold, turns })
})

test('each bad level is named before any is played, and the CSV is safe for a spreadsheet', () => {
  const { cwd, compare } = folderOf({
    '=1+1.mazewright': LEVELS['a-10.mazewright'],
    'torn.mazewright': '{ "format": "mazewright-level", ',
    'empty.mazewright': sketch(['.>']),
  })
  const levels = ['torn', 'empty', '=1+1', 'gone'].map((name) => `${name}.mazewright`)
  const args = ['--as', 'runner', '--seed', 1, '--workers', 1, '--csv', 'out.csv']
  const { stdout, stderr } = compare(levels[2], ...args, '--progress')
  expect(stdout).toMatch(/=1\+1.mazewright +runner +100.0%/)
  expect(stderr).toContain('level 1 of 1')
  const csv = readFileSync(`${cwd}/out.csv`, 'utf8')
  expect(csv).toMatch(
    /^file,player,runs,seed,escape,.*\n"'=1\+1.mazewright",runner,300,1,1,.*,5,0,0,[\d.]+\n$/,
  )

  const failed = compare(...levels, ...args, '--runs', 7)
  expect(failed).toEqual(refused('the 3 levels named above'))
  expect(failed.stderr).toMatch(/torn.*\n.*empty.mazewright: the level has no hero.*\n.*gone/)
  expect(readFileSync(`${cwd}/out.csv`, 'utf8')).toBe(csv)
  expect(compare('set', ...AS)).toEqual(refused('set is a folder with no level'))
  expect(compare(levels[2], '--as', 'rusher')).toEqual(refused('no player "rusher"'))
})

test('a player that fails gives status 1 beside the others, and is refused if it is alone', () => {
  const { compare } = folderOf({
    'set/a.ber': '11111\n1PCE1\n11111',
    'bad.js': 'export default () => 7',
  })
  const args = ['set', '--as', 'bad.js', '--workers', 1, '--csv', '-']
  const { status, stdout } = compare(...args, '--as', 'runner')
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^file,.*\nset.a.ber,runner,.*\n$/)])
  expect(compare(...args)).toEqual(refused('bad.js, line 1'))
})

test.each([['compare', '--as', 'runner'], ['batch'], ['sweep', '--vary', 'noise']])(
  '%s --csv never replaces the level, however it is spelled',
  (command, ...args) => {
    const { cwd } = folderOf({ 'a.csv': 'S,.,E' })
    const result = runCli([command, 'a.csv', ...args, '--runs', 1, '--csv', 'set/../a.csv'], {
      cwd,
    })
    expect(result).toEqual(refused('would replace'))
  },
)

test('check and publish take a folder too, and a time with a fraction', () => {
  const { cwd } = folderOf({ 'set/a.mazewright': sketch(['@>']), 'set/b.dat': '#S.E#' })
  for (const args of [
    ['check', 'set'],
    ['publish', 'set', 'game.html'],
  ]) {
    const { stdout, stderr } = runCli([...args, '--seconds', 0.5, '--json'], { cwd })
    expect(JSON.parse(stdout).levels).toMatchObject([{ file: join('set', 'a.mazewright') }])
    expect(stderr).toContain('skipped b.dat')
  }
})

test('run --as plays the first hero alone', () => {
  const { heroes } = jsonFrom(sketch(['@$5.>@']), 'run', '--as', 'runner')
  expect(heroes).toMatchObject([{ name: 'Ada', fate: 'escaped', health: 5 }])
  expect(runOn(sketch(['.>']), 'run', '--as', 'runner')).toEqual(refused('no hero'))
})
