import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLevel } from '#core/formats/index'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { jsonFrom, levelFile, refused, runOn } from '../testing/sketch-cli'

const HALLS = sketch(['@.2.3', '.#.#.', '.4.6.', '.#.#.', '$..7>'], { heroes: [{ health: 30 }] })

function folderWith(level) {
  const cwd = scratchFolder()()
  writeFileSync(`${cwd}/in.mazewright`, levelFile(level))
  const run = (...args) => runCli(args, { cwd })
  return {
    run,
    out: `${cwd}/out.mazewright`,
    tune: (...args) => run('tune', 'in.mazewright', 'out.mazewright', '--seed', 1, ...args),
  }
}

test('tune writes the same level with any workers, and batch gives the odds that it reports', () => {
  const { run, out, tune } = folderWith(HALLS)
  const asked = [
    '--target',
    'runner:0.3:escape=60%',
    '--change',
    'numbers,places',
    '--runs',
    30_000,
  ]
  const alone = tune(...asked, '--json', '--workers', 1)
  const written = readFileSync(out)
  expect(tune(...asked, '--json', '--workers', 2)).toEqual({ ...alone, status: 0 })
  expect(readFileSync(out)).toEqual(written)

  const { fresh, results } = JSON.parse(alone.stdout)
  const again = ['--as', 'runner:0.3', '--runs', fresh.runs, '--seed', fresh.seed, '--json']
  const { heroes } = JSON.parse(run('batch', out, ...again).stdout)
  expect(heroes[0].escape).toEqual(results[0].standings[0].estimate)
})

test('a missed target is status 1, with the closest level written, and check warns of it', () => {
  const { run, out, tune } = folderWith(sketch(['@$99>']))
  const { status, stdout } = tune('--target', 'runner:escape=0.7', '--runs', 3000)
  expect(status).toBe(1)
  expect(stdout).toContain('at the closest, the escape of runner is 100%, and its target is 70%')
  expect(readLevel(readFileSync(out)).level.targets).toHaveLength(1)
  expect(run('check', out)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('warning: the escape of runner is 100%'),
  })
})

test('tune refuses bad input, and writes nothing', () => {
  const { out, tune } = folderWith(HALLS)
  expect(tune()).toEqual(refused('the level has no targets'))
  expect(tune('--target', 'runner:escape=60')).toEqual(refused('--target: the target for escape'))
  expect(tune('--change', 'gold')).toEqual(refused('any of numbers, places, walls'))
  expect(existsSync(out)).toBe(false)
  const endless = ['--target', 'random:turns=3', '--runs', 1e9]
  expect(runCli(['tune', '-', `${out}/a.txt`, ...endless], { input: levelFile(HALLS) })).toEqual(
    refused('its folder does not exist'),
  )
})

test('sweep plays each value as a player', () => {
  const level = sketch(['@3$4>'])
  const asked = [level, 'sweep', '--vary', 'Ogre4:damage', '--as', 'runner', '--runs', 20]
  const { points } = jsonFrom(...asked, '--range', '6..8')
  expect(points.map(({ value, escape }) => [value, escape.mean]).join(' ')).toBe('6,1 7,1 8,0')
  expect(runOn(...asked, '--values', '9', '--csv', '-').stdout).toMatch(/^value,escape,.*\n9,0,0,/)
  expect(runOn(...asked, '--values', '11')).toEqual(refused('the damage is 11'))
})

test('sweep gives the values that it played within its seconds', () => {
  const asked = [HALLS, 'sweep', '--vary', 'hero:health', '--values', '5,6']
  expect(jsonFrom(...asked, '--runs', 5, '--seconds', 1000).isCutShort).toBe(false)
  expect(runOn(...asked, '--runs', 100_000_000, '--seconds', 0.2)).toEqual(
    refused('the time ran out'),
  )
})
