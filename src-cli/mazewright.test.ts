import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { fixture, RING, TERRAIN, WALK } from '#core/formats/testing/examples'
import { scratchFolder } from '#node/testing/scratch-folder'
import { version } from '../package.json'
import { cliPath, runCli } from './testing/run-cli'
import { refused } from './testing/sketch-cli'

const done = (stdout) => ({ status: 0, stdout, stderr: '' })
const start = (...args) => spawn(process.execPath, [cliPath(), ...args])

test('--version and --help', () => {
  expect(runCli(['--version'])).toEqual(done(`${version}\n`))
  expect(runCli(['--help'])).toEqual(done(expect.stringMatching(/convert[^]*moves[^]*walk/)))
})

test('walk answers standard input, and prints nothing if a later case is bad', () => {
  expect(runCli(['walk'], { input: WALK })).toEqual(done('3 2\n0 0\n'))
  expect(runCli(['walk'], { input: WALK.replace('wasd', 'x') })).toEqual(refused('line 7'))
})

test('moves prints a cell a line, and refuses a position outside', () => {
  const moves = (x, y) => runCli(['moves', '-', x, y], { input: RING })
  expect(moves(0, 0)).toEqual(done('(1, 0) open\n(0, 1) open\n'))
  expect(moves(-1, 0)).toEqual(refused('(-1, 0) is outside the 4 × 3 maze'))
  expect(moves('1.5', 0)).toEqual(refused('must be a whole number'))
})

describe('convert', () => {
  test('takes a legend, and names that option where it guesses', () => {
    const convert = (...args) =>
      runCli(['convert', '-', '-', ...args], { input: '#####\n#S-bE\n#####\n' })
    expect(convert().stderr).toContain(
      '"S" was read as the hero and "E" as the exit (to change that, use --legend',
    )
    const { stdout, stderr } = convert(
      ...['S=exit', 'E=hero', '-b=monster'].flatMap((entry) => ['--legend', entry]),
    )
    expect([JSON.parse(stdout), stderr]).toMatchObject([
      { heroes: [{ x: 4 }], monsters: [{}, {}] },
      '',
    ])
    expect(convert('--legend', 'b=bat')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the meanings are'),
    })
  })

  test('goes by the extension, and says what is dropped', () => {
    const path = scratchFolder()
    const { status, stderr } = runCli(['convert', '-', path('a.txt')], { input: TERRAIN })
    expect([status, readFileSync(path('a.txt'), 'utf8')]).toEqual([0, '1111\n'.repeat(5)])
    expect(stderr).toBe('warning: The Maze format cannot hold the gold, 2 monsters and 1 hero\n')
  })

  test('writes a level file to standard output, unless --to says otherwise', () => {
    const convert = (...args) => runCli(['convert', '-', '-', ...args], { input: RING })
    expect(JSON.parse(convert().stdout).cells).toEqual(['1111', '1001', '1111'])
    expect(convert('--to', 'maze', '--invert')).toEqual(done('0000\n0110\n0000\n'))
  })

  test("does not count the file's name as a loss", () => {
    const path = scratchFolder()
    writeFileSync(path('ring.txt'), RING)
    expect(runCli(['convert', path('ring.txt'), '-', '--to', 'maze'])).toEqual(done(RING))
  })

  test('puts the tileset beside a Tiled map', () => {
    const path = scratchFolder()
    expect(runCli(['convert', '-', path('a.tmx')], { input: TERRAIN })).toEqual(done(''))
    expect(readdirSync(path()).sort()).toEqual(['a.tmx', 'mazewright-tiles.png'])
    expect(runCli(['convert', '-', path('b.tmx')], { input: RING })).toEqual(done(''))
    runCli(['convert', '-', path('c.tmx'), '--tile-size', '16'], { input: RING })
    expect(readdirSync(path())).toContainEqual(
      expect.stringMatching(/^mazewright-tiles-\w{8}\.png$/),
    )
  })

  test('draws the solution, or answers no', () => {
    const draw = (input) => runCli(['convert', '-', '-', '--to', 'svg', '--solution'], { input })
    expect(draw('#S.E#')).toMatchObject({ status: 0, stdout: expect.stringContaining('polyline') })
    expect(draw('#S#E#')).toMatchObject({ status: 1, stdout: '' })
  })

  test('names the option for a guess or a choice, and follows a link', () => {
    const path = scratchFolder()
    const keep = fixture('keep.ldtk').toString().replace('keep/Apart', 'Apart')
    writeFileSync(path('keep.ldtk'), keep)
    writeFileSync(path('Apart.ldtkl'), JSON.stringify(JSON.parse(keep).worlds[1].levels[0]))
    const convert = (...args) => runCli(['convert', path('keep.ldtk'), '-', ...args])
    expect(convert().stderr).toContain('use --level')
    expect(convert('--layer', 'Roof')).toEqual(
      refused(
        '"Moss" and "Collisions" (use --layer NAME, or keep the answer under "walls" in mazewright.json)',
      ),
    )
    expect(JSON.parse(convert('--level', 'Apart').stdout).cells).toEqual(['11', '10'])
  })

  test('changes no file when it fails', () => {
    const path = scratchFolder()
    writeFileSync(path('old.txt'), RING)
    const input = TERRAIN.replace('Monster1 2', 'Monster1 12')
    expect(runCli(['convert', '-', path('old.txt')], { input })).toEqual(refused('line 11'))
    expect(runCli(['convert', path('old.txt'), path('a.doc')])).toEqual(refused('use --to'))
    expect(runCli(['convert', path('no.txt'), path('old.txt')])).toEqual(refused('no such file'))
    expect(readdirSync(path())).toEqual(['old.txt'])
    expect(readFileSync(path('old.txt'), 'utf8')).toBe(RING)
  })
})

test('control characters never reach the terminal', () => {
  const input = TERRAIN.replace('Monster1 2', '\x1b[2J\x9b 12')
  expect(runCli(['convert', '-', '-'], { input })).toEqual(refused('\\u001b[2J\\u009b'))
  expect(runCli(['walk', '--\x1b[2J'])).toEqual(refused('--\\u001b[2J'))
})

test('a closed pipe ends the command quietly', async () => {
  const child = start('convert', '-', '-')
  child.stdin.end(`${'1'.repeat(2000)}\n`.repeat(2000))
  child.stdout.once('data', () => child.stdout.destroy())
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect([status, stderr]).toEqual([0, ''])
})

test('endless standard input is refused at the limit', async () => {
  const child = start('walk')
  const chunk = Buffer.alloc(2 ** 20, '1')
  const endless = new Readable({ read: () => endless.push(chunk) })
  endless.pipe(child.stdin).on('error', () => endless.destroy())
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect([status, stderr]).toEqual([2, expect.stringContaining('256 MiB')])
})
