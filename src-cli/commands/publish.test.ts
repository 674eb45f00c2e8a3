import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from '../testing/run-cli'
import { levelFile, refused } from '../testing/sketch-cli'

function saved(...levels) {
  const path = scratchFolder()
  const files = levels.map((rows, at) => path(`${at}.mazewright`))
  files.forEach((file, at) => writeFileSync(file, levelFile(sketch(levels[at]))))
  return { files, out: path('game.html') }
}

test('writes one small page, with par, and warns of a level that cannot be won', () => {
  const { files, out } = saved(['$@3>@'], ['@#>'])
  const { status, stdout, stderr } = runCli(['publish', ...files, out, '--json'])
  expect(status).toBe(0)
  expect(JSON.parse(stdout).levels).toMatchObject([
    { file: files[0], winnable: 'yes', par: { turns: 2, gold: 5 } },
    { file: files[1], winnable: 'no', par: {} },
  ])
  expect(stderr).toContain(
    '0.mazewright: the player is Ada, alone; the game leaves out 1 other hero',
  )
  expect(stderr).toContain('1.mazewright: it cannot be won: no exit can be reached alive')
  expect(readFileSync(out).length).toBeLessThan(300_000)
})

test('writes nothing without a hero, and never over a level', () => {
  const { files, out } = saved(['@>'], ['.>'])
  expect(runCli(['publish', ...files, out])).toEqual(refused('1.mazewright: it has no hero'))
  expect(existsSync(out)).toBe(false)
  expect(runCli(['publish', ...files])).toEqual(refused('does not end in .html'))
  expect(runCli(['publish', out])).toEqual(refused('at least one level'))
})

test('--level all takes every level of a collection', () => {
  const input = '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n'
  const { stdout } = runCli(['publish', '-', saved().out, '--level', 'all', '--json'], { input })
  expect(JSON.parse(stdout).levels).toMatchObject([{ par: { turns: 1 } }, { par: { turns: 2 } }])
})
