import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { keyed } from '#core/analysis/solver/testing/keyed'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { jsonFrom, levelFile, printed, refused, runOn } from '../testing/sketch-cli'

test('lists the problems of each level, and fails only for an error', () => {
  const inFolder = scratchFolder()
  const levels = { fine: '@$>', odd: '@>$', broken: '@92>' }
  for (const [name, row] of Object.entries(levels)) {
    writeFileSync(inFolder(name), levelFile(sketch([row])))
  }
  const check = (...files) => runCli(['check', ...files], { cwd: inFolder() })
  expect(check('fine', 'odd')).toEqual(
    printed(0, 'fine: no problems', 'odd: warning: no hero can reach 5 gold at (2, 0)'),
  )
  expect(check('broken', 'fine')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^broken: error: /),
  })
  expect(check('missing')).toEqual(refused('missing'))
  writeFileSync(inFolder('torn'), '{ "format": "mazewright-level", ')
  const { status, stdout } = check('missing', 'torn', 'fine')
  expect([status, ...stdout.split('\n')]).toEqual([
    1,
    'missing: error: cannot read missing: there is no such file',
    expect.stringMatching(/^torn: error: line 1/),
    'fine: no problems',
    '',
  ])
})

test('--json gives each problem with its place', () => {
  const problem = { kind: 'hero-walled-in', severity: 'error', place: { x: 1, y: 0 } }
  expect(jsonFrom(sketch(['#@']), 'check')).toMatchObject({
    levels: [{ file: '-', problems: [problem] }],
  })
})

test('a soft lock comes with its moves, and a level that cannot be won with the reason', () => {
  expect(runOn(keyed(['.R@rR>']), 'check')).toEqual(
    printed(
      1,
      'standard input: error: soft lock: Ada can open the red door at (1, 0), and then reach no exit any more (by daa)',
    ),
  )
  expect(runOn(keyed(['@rRR>']), 'check', '--seconds', 60)).toEqual(
    printed(
      1,
      'standard input: error: no hero can open a way to the exit at (4, 0): 2 red doors stand on the way, and only 1 key before them',
    ),
  )
})

test('a game is judged with what can be carried from level to level', () => {
  const check = (carry, ...args) => {
    const levels = [sketch(['@6>']), sketch(['@6>'])].map((level) =>
      JSON.parse(Buffer.from(levelFile(level))),
    )
    const input = JSON.stringify({ format: 'mazewright-game', version: 1, carry, levels })
    const { status, stdout } = runCli(['check', '-', '--json', ...args], { input })
    return [
      status,
      ...JSON.parse(stdout).levels.map(({ problems }) => problems.map(({ kind }) => kind)),
    ]
  }
  expect(check([])).toEqual([0, [], []])
  expect(check(['health'])).toEqual([
    1,
    [],
    ['game-unwinnable', 'exit-deadly', 'monster-unbeatable'],
  ])
  expect(check(['health'], '--level', '2')).toEqual([0, []])
})
