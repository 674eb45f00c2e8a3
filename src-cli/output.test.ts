import * as fs from 'node:fs'
import { expect, test } from 'vitest'
import { fixture, RING } from '#core/formats/testing/examples'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from './testing/run-cli'

test('a Tiled map leaves a repainted tileset alone, and says so', () => {
  const at = scratchFolder()
  const convert = () => runCli(['convert', '-', at('a.tmx')], { input: RING })
  convert()
  const tileset = fs.readdirSync(at()).find((name) => name.endsWith('.png'))
  expect(convert().stderr).toBe('')
  fs.writeFileSync(at(tileset), 'repainted')
  expect(convert()).toMatchObject({ status: 0, stderr: expect.stringContaining('was kept') })
  expect(fs.readFileSync(at(tileset), 'utf8')).toBe('repainted')
})

test("an earlier release's tileset, which has no floor tile, is renewed", () => {
  const at = scratchFolder()
  const earlier = fixture('export-1-tiles.png')
  fs.writeFileSync(at('mazewright-tiles.png'), earlier)
  expect(runCli(['convert', '-', at('a.tmx')], { input: RING }).stderr).toBe('')
  expect(fs.readFileSync(at('mazewright-tiles.png')).equals(earlier)).toBe(false)
})

test.runIf(process.platform !== 'win32')('a log that the shell opened is appended to', () => {
  const at = scratchFolder()
  fs.writeFileSync(at('log'), 'before\n')
  fs.symlinkSync('/dev/stdout', at('link'))
  const log = fs.openSync(at('log'), 'a')
  for (const out of ['/dev/stdout', '/dev/fd/3', at('link')]) {
    const options = { input: RING, stdio: ['pipe', log, 'pipe', log] }
    expect(runCli(['convert', '-', out, '--to', 'maze'], options).status).toBe(0)
  }
  fs.closeSync(log)
  expect(fs.readFileSync(at('log'), 'utf8')).toBe(`before\n${RING.repeat(3)}`)
})

test.each([
  ['convert', 'a.tmx', fixture('cellar.tmx'), []],
  ['tune', 'a.tmx', fixture('cellar.tmx'), ['--target', 'runner:escape=1']],
  ['convert', 'a.xsb', '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n', ['--level', 2]],
])('%s does not write %s onto itself at a loss', (command, name, content, args) => {
  const path = scratchFolder()(name)
  fs.writeFileSync(path, content)
  expect(runCli([command, path, path, ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('name another file'),
  })
  expect(fs.readFileSync(path)).toEqual(Buffer.from(content))
})

test('a CSV file marks letters beyond ASCII, and standard output does not', () => {
  const at = scratchFolder()
  const input = fixture('version-2.mazewright').toString().replace('Ada', 'Zoë')
  const batch = (csv) =>
    runCli(['batch', '-', '--runs', '2', '--seed', '1', '--csv', csv], { input })
  const { stdout } = batch('-')
  batch(at('runs.csv'))
  expect(stdout).toMatch(/^run,[^]*Zoë/)
  expect(fs.readFileSync(at('runs.csv'), 'utf8')).toBe(`\ufeff${stdout}`)
})
