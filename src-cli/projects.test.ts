import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { decode, encode } from 'fast-png'
import { expect, test } from 'vitest'
import { fixture } from '#core/formats/testing/examples'
import { group, layer, map, point } from '#core/formats/testing/small-map'
import { scratchFolder } from '#node/testing/scratch-folder'
import { runCli } from './testing/run-cli'
import { refused } from './testing/sketch-cli'

const corridor = (...objects) =>
  map([
    layer('Walls', '000001 111111 111111 111111'),
    group([point('Player', 0, 0, {}, 1), ...objects]),
  ])

function project(files) {
  const path = scratchFolder()
  mkdirSync(path('maps'))
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content)
  return { path, run: (...args) => runCli(args, { cwd: path() }) }
}

test('an exit in a wall is an error, with its file and object', () => {
  const { run } = project({ 'maps/a,b.tmx': corridor(point('Exit', 5, 0, {}, 7)) })
  expect(run('check', 'maps', '--format', 'github')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(
      '::error file=maps/a%2Cb.tmx,line=3,title=unplaced::the exit "Exit" at (5, 0) was left out, in a wall [object 7]\n',
    ),
  })
})

test('a guess is a problem, fails --strict, and ends with the nearest mazewright.json', () => {
  const { run, path } = project({ 'maps/a.tmx': corridor(point('Urn', 2, 0), point('Exit', 4, 0)) })
  expect(JSON.parse(run('check', 'maps', '--json').stdout).levels[0].problems).toMatchObject([
    { kind: 'guess', severity: 'warning' },
  ])
  expect([run('check', 'maps').status, run('check', 'maps', '--strict').status]).toEqual([0, 1])
  writeFileSync(path('mazewright.json'), '{ "things": { "Urn": { "is": "nothing" } } }')
  expect(run('check', 'maps', '--strict')).toMatchObject({ status: 0, stderr: '' })
  writeFileSync(path('maps/mazewright.json'), '{\n"things": 1 }')
  expect(run('solve', 'maps/a.tmx')).toEqual(refused('mazewright.json: line 2'))
  expect(runCli(['solve', '-'], { cwd: path('maps'), input: '#S.E#' }).status).toBe(0)
})

test('a guess about a map names the key of mazewright.json that ends it', () => {
  const urn = corridor(point('Urn', 2, 0), point('Exit', 4, 0))
  const { run, path } = project({ 'a.tmx': urn, 'keep.ldtk': fixture('keep.ldtk') })
  const warnings = () => run('check', 'a.tmx').stderr + run('check', 'keep.ldtk').stderr
  const advice = ', or keep the answer under "things" in mazewright.json)'
  expect(warnings().match(/--\w+ \S+, .*/g)).toEqual([
    `--legend SYMBOLS=MEANING${advice}`,
    `--wall SYMBOLS${advice}`,
  ])
  const things = { Urn: { is: 'nothing' }, 1: { is: 'wall' }, 2: { is: 'wall' } }
  writeFileSync(path('mazewright.json'), JSON.stringify({ things }))
  expect(warnings()).not.toContain('to change that')
  expect(runCli(['check', '-'], { input: urn }).stderr).toContain('SYMBOLS=MEANING)')
})

test('check and solve --level all take every level of a file', () => {
  const { run } = project({ 'keep.ldtk': fixture('keep.ldtk') })
  const checked = run('check', 'keep.ldtk')
  expect([checked.status, checked.stdout]).toEqual([
    1,
    expect.stringContaining('keep.ldtk (Apart): error: the level "keep/Apart.ldtkl" is missing'),
  ])
  expect(run('check', 'keep.ldtk', '--level', 'Hall').status).toBe(0)
  expect(
    JSON.parse(run('solve', 'keep.ldtk', '--level', 'all', '--json').stdout).levels,
  ).toMatchObject([
    { level: 1, name: 'Hall', shortest: { turns: 5 } },
    { name: 'Old', error: 'the level has no hero to solve for' },
    { name: 'Apart', error: expect.stringContaining('is missing') },
  ])
})

test('tune --in-place changes only the number that an object holds', () => {
  const before = corridor(
    point('Ogre', 2, 0, { damage: 9 }),
    point('Bat', 3, 0),
    point('Exit', 4, 0),
  )
  const { run, path } = project({
    'maps/a.tmx': before,
    'mazewright.json': '{ "hero": { "health": 10 } }',
  })
  const tune = (...args) =>
    run(
      'tune',
      'maps/a.tmx',
      '--target',
      'runner:escape=1',
      '--seed',
      1,
      '--runs',
      5000,
      '--workers',
      1,
      ...args,
    )
  expect(tune('--in-place', '--change', 'walls')).toEqual(refused('not walls'))
  expect(tune('--in-place')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Changed maps'),
  })
  const after = readFileSync(path('maps/a.tmx'), 'utf8')
  expect(after.replace(/value="[1-5]"/, 'value="9"')).toBe(before)
  expect(after).not.toBe(before)
})

test('--art only draws the tiles whichever layer has the walls, and names a missing image', () => {
  const tiles = (name) => `<layer name="${name}"><data encoding="csv">1,0</data></layer>`
  const { path, run } = project({
    'maps/a.tmx': `<map width="2" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1"><image source="../dot.png"/></tileset>${tiles('A')}${tiles('B')}</map>`,
  })
  const draw = () => run('convert', 'maps/a.tmx', 'out.png', '--art', 'only')
  expect(draw()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"../dot.png" is missing'),
  })
  writeFileSync(path('dot.png'), encode({ width: 1, height: 1, data: Uint8Array.of(9, 8, 7, 255) }))
  expect(draw()).toMatchObject({ status: 0, stderr: '' })
  expect([...decode(readFileSync(path('out.png'))).data]).toEqual([9, 8, 7, 255, 0, 0, 0, 0])
})
