import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { jsonFrom, levelFile, printed, refused } from '../testing/sketch-cli'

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
  expect(check('broken', 'missing')).toEqual(refused('missing'))
})

test('--json gives each problem with its place', () => {
  const problem = { kind: 'hero-walled-in', severity: 'error', place: { x: 1, y: 0 } }
  expect(jsonFrom(sketch(['#@']), 'check')).toMatchObject({
    levels: [{ file: '-', problems: [problem] }],
  })
})
