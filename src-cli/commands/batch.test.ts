import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runBatch } from '#core/simulation/batch/run-batch'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { jsonFrom, printed, refused, runOn } from '../testing/sketch-cli'

const gauntlet = () => sketch(['$.@.9$', '.3#.@.', '$.8.$>'])

test.each([1, 3])('%i workers give the same odds and rows', async (workers) => {
  const file = scratchFolder()('runs.csv')
  let rows = ''
  const onCsv = (text) => void (rows += text)
  const report = await runBatch(gauntlet(), { runs: 20_000, seed: 9, onCsv })
  const args = ['--runs', 20_000, '--seed', 9, '--workers', workers, '--csv', file]
  expect(jsonFrom(gauntlet(), 'batch', ...args)).toEqual({
    ...report,
    cells: undefined,
    outcomes: undefined,
  })
  expect(readFileSync(file, 'utf8') === rows).toBe(true)
})

test('prints the odds for people', () => {
  const level = sketch(['@$9>'], { heroes: [{ behavior: 'runner', health: 8 }] })
  expect(runOn(level, 'batch', '--runs', 1000, '--seed', 1)).toEqual(
    printed(
      0,
      '1,000 runs from seed 1, with 95% intervals',
      'Escape: 0.0% (0.0-0.4)',
      '',
      'hero  escaped         died                 still wandering  gold',
      'Ada   0.0% (0.0-0.4)  100.0% (99.6-100.0)  0.0% (0.0-0.4)   0.0 (0.0-0.0)',
      '',
      'Turns: 2.0 (2.0-2.0)',
      'Ends: no-heroes 1,000',
      'Seeds to replay: best 1, typical 1, worst 1',
      'Ogre9 at (2, 0) slew 1,000 heroes',
      'Ogre9 at (2, 0) deals 9.0 damage a run',
    ),
  )
})

test('names clashes, and gives the odds without each monster', () => {
  const crowded = sketch(['@.@'], {
    heroes: [
      { behavior: 'script', script: 'd' },
      { behavior: 'script', script: 'a' },
    ],
  })
  expect(runOn(crowded, 'batch', '--runs', 9).stdout).toContain('Clashes between heroes killed 9')
  const { stdout } = runOn(
    sketch(['@9.2.3>']),
    'batch',
    '--runs',
    50,
    '--as',
    'runner',
    '--why-count',
    2,
  )
  expect(stdout).toMatch(
    /\(1, 0\) +9.0 +0.0% +100.0% .* \+100.0 .*\n.*\(3, 0\) +2.0 +100.0% +0.0% .* none\n/,
  )
  expect(stdout).toContain('Not tried: 1 more')
})

test('says when most runs ran out of turns', () => {
  const { stdout, stderr } = runOn(gauntlet(), 'batch', '--runs', 5, '--turns', 1, '--progress')
  expect(stderr).toMatch(/^\d of 5 runs\n/)
  expect(stdout).toContain('Most runs just ran out of turns')
})

test('--csv - prints just the rows', () => {
  expect(runOn(sketch(['@$']), 'batch', '--runs', 1, '--seed', 7, '--csv', '-')).toEqual(
    printed(
      0,
      'run,seed,turns,end,hero,name,fate,x,y,health,gold,kills,items,gold_found',
      '0,7,1,cleared,1,Ada,alive,1,0,10,5,0,0,5',
    ),
  )
})

test('refuses bad usage, and a file that cannot be written, before any long work', () => {
  const missing = scratchFolder()('missing', 'runs.csv')
  expect(runOn(gauntlet(), 'batch')).toEqual(refused('--runs'))
  expect(runOn(gauntlet(), 'batch', '--runs', 0)).toEqual(refused('1 to 100,000,000'))
  expect(runOn(gauntlet(), 'batch', '--runs', 1e8, '--csv', missing)).toEqual(refused('runs.csv'))
  const picture = ['--heat-map', `${missing}.png`]
  expect(runOn(gauntlet(), 'batch', '--runs', 1e8, ...picture)).toEqual(
    refused('its folder does not exist'),
  )
})

test('prints the difficulty curve, and keeps a name from reordering its row', () => {
  const floors = ['Hall', 'גג', 'Vault'].map((name, at) => ({
    name,
    x: 2 * at,
    y: 0,
    width: 2,
    height: 1,
  }))
  const level = sketch(['@3.>#.'], { heroes: [{ behavior: 'runner' }], floors })
  expect(runOn(level, 'batch', '--runs', 1000).stdout).toContain(
    [
      'floor  got there            with health       died there',
      'Hall   100.0% (99.6-100.0)  10.0 (10.0-10.0)  0.0% (0.0-0.4)',
      '\u200eגג\u200e     100.0% (99.6-100.0)  7.0 (7.0-7.0)     0.0% (0.0-0.4)',
      'Vault  0.0% (0.0-0.4)       -                 0.0% (0.0-0.4)',
    ].join('\n'),
  )
  const json = jsonFrom(level, 'batch', '--runs', 1)
  expect(json.floors).toMatchObject([{}, { name: 'גג', health: { mean: 7 } }, { health: null }])
})

test('gives its heat maps in the JSON and as a picture', () => {
  const level = sketch(['@$9>'], { heroes: [{ behavior: 'runner', health: 8 }] })
  const file = scratchFolder()('deaths.svg')
  expect(jsonFrom(level, 'batch', '--runs', 5, '--cells').heatMaps.deaths).toEqual([[0, 0, 1, 0]])
  const { stdout } = runOn(level, 'batch', '--runs', 5, '--heat-map', file, '--heat-of', 'deaths')
  expect(stdout).toContain('the deaths a run go up to 1, in purple')
  expect(readFileSync(file, 'utf8')).toContain('#7e2a8c')
  expect(runOn(level, 'batch', '--runs', 5, '--heat-map', 'heat.txt')).toEqual(
    refused('--heat-map: heat.txt must end in .png or .svg'),
  )
})
