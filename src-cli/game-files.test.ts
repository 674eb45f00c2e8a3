import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readGame, readGameFile } from '#core/formats/index'
import { fixture, ROOMS, written } from '#core/formats/testing/examples'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from './testing/run-cli'
import { refused } from './testing/sketch-cli'

const GAME = fixture('game-1.mazegame').toString()

function folderWith(files) {
  const cwd = scratchFolder()()
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, text)
  return {
    run: (...args) => runCli(args, { cwd }),
    textOf: (name) => readFileSync(`${cwd}/${name}`, 'utf8'),
  }
}

test('convert gathers a game, a collection and a level into one game', () => {
  const { run, textOf } = folderWith({
    'a.mazegame': GAME,
    'b.xsb': '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n',
    'c.txt': ROOMS.join('\n'),
  })
  expect(run('convert', 'a.mazegame', 'b.xsb', 'c.txt', 'all.mazegame').status).toBe(0)
  const { game } = readGame(textOf('all.mazegame'))
  expect(game.title).toBe('Three Rooms')
  expect(game.levels[0].intro).toBe('Take the sword.')
  expect(game.levels.map(({ level }) => level.width)).toEqual([5, 4, 3, 5, 6, 7])
  run('convert', '.', 'all.mazegame')
  expect(readGame(textOf('all.mazegame')).game.levels).toHaveLength(5)
  expect(run('convert', 'b.xsb', 'c.txt', 'one.mazewright')).toEqual(refused('a .mazegame'))
})

test('writing one level back keeps the others, even a damaged one', () => {
  const damaged = GAME.replace('"name": "Garden",', '"name": "Garden"')
  const { run, textOf } = folderWith({ 'a.mazegame': damaged })
  const tune = ['--level', 'Hall', '--target', 'runner:escape=1', '--runs', 20_000, '--seed', 1]
  run('tune', 'a.mazegame', '--in-place', ...tune)
  const [before, after] = [damaged, textOf('a.mazegame')].map((text) => readGameFile(text).game)
  expect(after.levels[1].level.targets).toHaveLength(1)
  expect(written(after.levels[0].level)).toBe(written(before.levels[0].level))
  expect(after.levels[2].text).toBe(before.levels[2].text)
  expect(run('convert', 'a.mazegame', 'a.mazegame', '--level', 1, '--to', 'level')).toEqual(
    refused('would lose its other levels'),
  )
  expect(run('solve', 'a.mazegame', '--level', 3)).toEqual(refused('level 3, "Garden": line '))
})

test('a worksheet has every level of a game', () => {
  const { run, textOf } = folderWith({ 'a.mazegame': GAME })
  const pagesWith = (...args) => {
    run('worksheet', 'a.mazegame', 'a.pdf', '--per-page', 1, ...args)
    return Number(/\/Count (\d+)/.exec(textOf('a.pdf'))[1])
  }
  expect(pagesWith()).toBeGreaterThanOrEqual(pagesWith('--level', 2) + 2)
})
