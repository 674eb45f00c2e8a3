// Installs the project outside its checkout, as a user would.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROJECT_FOLDER } from '../../scripts/project'
import { prepareDesktop } from '../../scripts/setup/desktop'
import { expect, test } from '../support/app'
import { libraryExamples } from '../support/library-examples'
import { textOf } from '../support/level-files'

const NOT_SOURCE = ['.git', 'node_modules', 'out', 'release', 'test-results']
const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error']

/** Without what npm and Playwright have set for these tests. */
const userEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(FORCE_COLOR|npm_(command|lifecycle|package|config_(local_)?prefix))/.test(name),
    ),
  )

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', env: userEnvironment() })

function expectEveryCommandToRun(mazewright: string, cwd: string) {
  copyFileSync(join(PROJECT_FOLDER, 'resources/samples/gatehouse.mazewright'), join(cwd, 'a'))
  writeFileSync(join(cwd, 'walk'), '1\n3 5\n4 0\ns a\n')
  writeFileSync(join(cwd, 'ring'), '1111\n1001\n1111\n')
  mkdirSync(join(cwd, 'class'))
  writeFileSync(join(cwd, 'class', 'bot.js'), "export default () => '.'")
  const expected = {
    walk: [['walk'], '3 1'],
    moves: [['ring', '0', '0'], '(1, 0) open'],
    convert: [['ring', '-'], '"mazewright-level"'],
    publish: [['a', '-'], 'id="game-data"'],
    generate: [['prim', '9', '9', '-', '--seed', '1'], '"width": 9'],
    run: [['a', '--seed', '7', '--json'], /"seed": ?7/],
    batch: [['a', '--runs', '2000', '--workers', '2', '--json'], /"runs": ?2000/],
    sweep: [['a', '--vary', 'hero:health', '--values', '9', '--runs', '9', '--json'], '"value":9'],
    tune: [['a', '-', '--target', 'runner:escape=1', '--runs', '5000', '--seed', '1'], '"targets"'],
    path: [['ring', '0', '0', '3', '2', '--json'], /"length": ?5/],
    solve: [['a', '--json'], '"haul"'],
    compare: [['a', '--as', 'runner', '--runs', '9', '--json'], '"player":"runner"'],
    contest: [['class', 'a', '--runs', '1'], 'bot.js'],
    check: [['a'], 'no problems'],
    worksheet: [['a', 'a.pdf'], ''],
  }
  for (const [command, [args, output]] of Object.entries(expected)) {
    expect(run(cwd, mazewright, command, ...args), command).toMatch(output)
  }
  expect(textOf(join(cwd, 'a.pdf'))).toMatch(/^%PDF/)
}

/** Runs `mazewright a` until `check` has passed. */
async function whileEditing(mazewright: string, cwd: string, env: object, check) {
  const editor = spawn(mazewright, ['a'], {
    cwd,
    env: { ...userEnvironment(), ...env },
    detached: true,
  })
  let complaints = ''
  editor.stderr.on('data', (text) => (complaints += text))
  try {
    await check(() => complaints)
  } finally {
    process.kill(-editor.pid, 'SIGKILL')
    await once(editor, 'exit')
  }
}

async function expectEditorToOpen(mazewright: string, cwd: string) {
  const desktop = {
    ELECTRON_OVERRIDE_DIST_PATH: dirname(await prepareDesktop()),
    XDG_CONFIG_HOME: cwd,
  }
  await whileEditing(mazewright, cwd, desktop, () =>
    expect.poll(() => textOf(join(cwd, 'Mazewright', 'session.json'))).toContain(join(cwd, 'a')),
  )
  await whileEditing(mazewright, cwd, { DISPLAY: '', WAYLAND_DISPLAY: '' }, async (complaints) => {
    await expect.poll(complaints).toMatch(/no display.*\n.*http:\/\/127\.0\.0\.1.*\n$/)
    const page = await fetch(/http:\S+/.exec(complaints())[0])
    expect(await page.text()).toContain('<title>Mazewright</title>')
  })
}

const GAME = `
import { Cell, Hero, Level, Maze, Monster, readLevel, Simulation, Terrain, writeLevel } from 'mazewright'

const maze = new Maze(2, 1, ['10'])
maze.setCell(new Cell(1, 0))
const hero = new Hero(0, 0, 'Ada', 20, { behavior: 'script', script: 'd' })
const built = new Level(new Terrain(maze, [new Monster(1, 0, 'Ogre', 7)]), { heroes: [hero] })
const { level } = readLevel(writeLevel(built).bytes)
// @ts-expect-error The types are real: health is a number.
const health: string = new Simulation(level, 1).run().heroes[0].health
console.log(health)
`

test('installed from npm pack, the command, the editor and the library work', async ({
  scratch,
}) => {
  run(PROJECT_FOLDER, 'npm', 'pack', ...QUIETLY, '--pack-destination', scratch())
  const tarball = scratch(readdirSync(scratch())[0])
  const game = scratch('game')
  mkdirSync(game)
  writeFileSync(join(game, 'package.json'), '{ "type": "module" }')
  run(game, 'npm', 'install', ...QUIETLY, tarball)

  const mazewright = join(game, 'node_modules', '.bin', 'mazewright')
  expectEveryCommandToRun(mazewright, game)
  await expectEditorToOpen(mazewright, game)

  writeFileSync(join(game, 'game.ts'), GAME)
  const examples = libraryExamples().map(({ code }, index) => {
    writeFileSync(join(game, `example-${index}.ts`), code)
    return `example-${index}.ts`
  })
  const tsc = join(PROJECT_FOLDER, 'node_modules', '.bin', 'tsc')
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', 'game.ts', ...examples]
  expect(spawnSync(tsc, options, { cwd: game, encoding: 'utf8' }).stdout).toBe('')
  expect(run(game, 'node', 'game.js')).toContain('13')
  const schemaTitle = "require('mazewright/level.schema.json').title"
  expect(run(game, 'node', '--print', schemaTitle)).toBe('Mazewright level\n')
})

test('installed globally from a git URL, the command and the editor work', async ({ scratch }) => {
  const repository = scratch('repository')
  const filter = (path: string) => !NOT_SOURCE.includes(relative(PROJECT_FOLDER, path))
  cpSync(PROJECT_FOLDER, repository, { recursive: true, filter })
  const git = (...args: string[]) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args)
  git('init', '--quiet')
  git('add', '--all')
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'Copy')

  const globally = ['--global', '--prefix', scratch('prefix'), '--install-links', '--allow-git=all']
  run(scratch(), 'npm', 'install', ...QUIETLY, ...globally, `git+${pathToFileURL(repository)}`)
  const mazewright = scratch('prefix', 'bin', 'mazewright')
  expectEveryCommandToRun(mazewright, scratch())
  await expectEditorToOpen(mazewright, scratch())
})
