import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { sketch } from '#core/simulation/testing/levels'
import { scratchFolder } from '#node/testing/scratch-folder'
import { cliPath, runCli } from '../testing/run-cli'
import { levelFile, refused } from '../testing/sketch-cli'

const LEVEL = 'levels/a.mazewright'

function classroom(files) {
  const at = scratchFolder()
  const levels = {
    [LEVEL]: sketch(['@.$.>']),
    'levels/b.mazewright': sketch(['@..', '...', '..>']),
  }
  for (const [name, content] of Object.entries({ ...levels, ...files })) {
    mkdirSync(dirname(at(name)), { recursive: true })
    writeFileSync(at(name), typeof content === 'string' ? content : levelFile(content))
  }
  return { at, cli: (...args) => runCli(args, { cwd: at() }) }
}

test('a strategy is a player of run and compare, and its log stays text', () => {
  const { cli } = classroom({
    'loud.js': `export default (view) => {
      if (view.turn === 1) console.log('\\x1b[2J\\nerror: no')
      return view.turn < 3 ? 'd' : 'up' }`,
    'dice.js': `let bias = 0
      export default ({ moves }) => moves[Math.floor(Math.random() * 9 + bias++) % moves.length]`,
  })
  const { status, stderr } = cli('run', LEVEL, '--as', 'loud.js', '--seed', 5)
  expect(status).toBe(2)
  expect(stderr).toMatch(
    /^turn 1: \\u001b\[2J\nturn 1: error: no\nerror: loud.js, line 3, turn 3, seed 5: it returned "up"/,
  )
  const players = ['--as', 'loud.js', '--as', 'dice.js', '--runs', 30, '--seed', 1, '--json']
  const [one, two] = [1, 2].map((count) => cli('compare', LEVEL, ...players, '--workers', count))
  expect(two).toEqual(one)
  expect(JSON.parse(one.stdout)).toMatchObject({
    results: [{ player: 'dice.js', escape: { mean: 1 } }],
    errors: [{ message: expect.stringContaining('loud.js, line 3, turn 3, seed 1') }],
  })
  expect(cli('run', LEVEL, '--as', 'gone.js')).toEqual(refused('gone.js'))
})

test('a contest ranks a folder, goes on past failures, and its cells replay', () => {
  const { cli, at } = classroom({
    'class/one/bot.js': readFileSync('resources/strategies/shortest-way.js', 'utf8'),
    'class/two.js': readFileSync('resources/strategies/wanderer.js', 'utf8'),
    'class/stuck.js': 'export default () => {\n  while (true);\n}',
    'class/rich.js': '{\\rtf1}',
    'class/._two.js': '\0',
    'class/notes.py': '',
  })
  const contest = ['contest', 'class', 'levels', '--seed', 1, '--runs', 5, '--steps', 1e6]
  const { status, stdout, stderr } = cli(...contest, '--workers', 2, '--csv', 'out.csv')
  expect([status, stderr]).toEqual([1, expect.stringContaining('skipped notes.py')])
  expect(stdout).toMatch(
    /^1 +one\/bot.js +100.0% \(\d.*\n2 +two.js.*\n3 +rich.js.*2 levels\n3 +stuck/m,
  )
  expect(stdout).toMatch(/no fog.*^one\/bot.js +100%, \d+, 4 +100%, 0, 4$/ms)
  expect(cli(...contest, '--fog', '--csv', '-').stdout).toMatch(/,fog\n.*,true\n/)
  const csv = readFileSync(at('out.csv'), 'utf8')
  expect(cli(...contest, '--workers', 1, '--csv', '-').stdout).toBe(csv)
  const [, failure] = /^levels.a.mazewright: (stuck.js, line 2, .*)$/m.exec(stdout)
  const again = cli('run', LEVEL, '--as', 'class/stuck.js', '--seed', 1, '--steps', 1e6)
  expect(again).toEqual(refused(failure))
})

test("the command that replays a contest's cell reads the level as the contest did", () => {
  const { cli } = classroom({ 'class/east.js': "export default () => 'd'", 'a.txt': 'hqqz\nyyyy' })
  const reading = '--from ascii --wall y --legend h=hero --legend z=exit --legend q=floor'
  const { stdout } = cli('contest', 'class', 'a.txt', '--runs', 1, ...reading.split(' '))
  const [, replay] = /as in: mazewright (.*)/.exec(stdout)
  expect(replay).toContain(reading)
  expect(cli(...replay.split(' ')).stdout).toContain('ends after 3 turns')
})

test('a program is talked to in JSON lines, and ended when it is late', () => {
  const { cli, at } = classroom({
    'bot.cjs': `const fs = require('fs')
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        const { turn, map } = JSON.parse(line)
        if (turn === 2 && process.argv[2] === 'throw') throw new Error('lost')
        if (turn === 2 && process.argv[2]) for (fs.writeFileSync('pid', String(process.pid)); ; );
        console.log(turn ? 'd' : JSON.stringify({ move: 'd', log: map }))
      })`,
  })
  const run = (mode, ...more) =>
    cli('run', LEVEL, '--seed', 2, '--as', `exec:"${process.execPath}" bot.cjs ${mode}`, ...more)
  const { stdout, stderr } = run('', '--json')
  expect([JSON.parse(stdout).heroes[0].fate, stderr]).toEqual(['escaped', 'turn 0: ..$.>\n'])
  expect(run('throw')).toEqual(
    refused('line 4, turn 2, seed 2: it ended with status 1: Error: lost'),
  )
  expect(run('hang', '--answer-seconds', 1)).toEqual(refused('turn 2, seed 2: it gave no answer'))
  const { stdout: state } = spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(at('pid'), 'utf8')])
  expect(String(state ?? '').trim()).toMatch(/^(Z.*)?$/)
  expect(cli('run', LEVEL, '--as', 'exec:no-such-tool')).toEqual(refused('no such program'))
})

const NODE = `"${process.execPath}"`
const answering = (body) =>
  `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const view = JSON.parse(line)
    ${body}
  })`

test.each([`console.log('d\\nd')`, `console.log('d'); if (view.turn === 1) console.log('s')`])(
  "a program's second line is no move: %s",
  (body) => {
    const { cli } = classroom({ 'bot.cjs': answering(body) })
    expect(cli('run', LEVEL, '--as', `exec:${NODE} bot.cjs`)).toEqual(refused('a line too many'))
  },
)

test('a program that never ends its line is late, however much it writes', () => {
  const { cli } = classroom({
    'bot.cjs': answering(`process.stdout.write(view.turn ? 'd'.repeat(1e6) : 'd\\n')`),
  })
  expect(cli('run', LEVEL, '--as', `exec:${NODE} bot.cjs`, '--answer-seconds', 0.3)).toEqual(
    refused('it gave no answer'),
  )
})

test('a program that stays hears how each run ended, and saves in its own folder', () => {
  const { cli, at } = classroom({
    'class/ann/bot.cjs': `const ends = []
      ${answering(`if (view.end) ends.push([view.seed, view.fate, view.turns]); else console.log(ends.length ? 'd' : '.')`)}
        .on('close', () => require('fs').writeFileSync('ends', ends.join(' ')))`,
  })
  const options = ['--runs', 3, '--seed', 4, '--turns', 6, '--stay-alive']
  for (const command of [
    ['batch', LEVEL, '--as', `exec:${NODE} class/ann/bot.cjs`],
    ['contest', 'class/ann/bot.cjs', LEVEL, '--exec', `cjs=${NODE}`],
  ]) {
    writeFileSync(at('class/ann/ends'), '')
    expect(cli(...command, ...options).status).toBe(0)
    expect(readFileSync(at('class/ann/ends'), 'utf8')).toMatch(/^4,\w+,6 5,escaped,4 6,escaped,4$/)
  }
})

const isPosix = process.platform !== 'win32'

test.runIf(isPosix)('a script that Windows saved is started by its first line', () => {
  const { cli, at } = classroom({
    'bot.cjs': `#!${process.execPath}\n${answering(`console.log('d')`)}`.replaceAll('\n', '\r\n'),
  })
  chmodSync(at('bot.cjs'), 0o755)
  expect(cli('run', LEVEL, '--as', 'exec:./bot.cjs').stdout).toContain('escaped')
})

test.runIf(isPosix).each(['late', 'SIGTERM'])('nothing of a program is left: %s', async (how) => {
  const { at } = classroom({
    'bot.sh': 'echo d\nsleep 60 &\necho $$,$! > next\nmv next pids\nwait',
  })
  const seconds = how === 'late' ? '0.5' : '50'
  const words = ['run', LEVEL, '--as', 'exec:sh bot.sh', '--answer-seconds', seconds]
  const command = spawn(process.execPath, [cliPath(), ...words], { cwd: at() })
  const ended = once(command, 'exit')
  await expect.poll(() => existsSync(at('pids')), { timeout: 20_000 }).toBe(true)
  if (how !== 'late') command.kill(how)
  expect(await ended).toEqual(how === 'late' ? [2, null] : [null, how])
  const pids = readFileSync(at('pids'), 'utf8').trim()
  await expect
    .poll(() => String(spawnSync('ps', ['-o', 'stat=', '-p', pids]).stdout))
    .toMatch(/^(Z.*\n)*$/)
})

test.each([
  ['batch', LEVEL, '--as', 'class/slow.js'],
  ['compare', LEVEL, '--as', 'runner', '--as', 'class/slow.js'],
  ['batch', LEVEL, '--as', `exec:${NODE} -e "setInterval(() => {}, 99)"`, '--answer-seconds', 999],
  ['contest', 'class', LEVEL],
])('--seconds ends %s within a turn', (...command) => {
  const { cli, at } = classroom({ 'class/slow.js': 'export default () => { for (;;); }' })
  const { status, stderr } = cli(
    ...command,
    '--runs',
    9,
    '--steps',
    1e9,
    '--seconds',
    0.5,
    '--csv',
    'out.csv',
  )
  expect([status, stderr]).toEqual([2, expect.stringContaining('not finished in 0.5 seconds')])
  expect(existsSync(at('out.csv'))).toBe(false)
})

test('a warning about many files is said once', () => {
  const { cli } = classroom(
    Object.fromEntries([1, 2, 3].map((n) => [`maps/${n}.txt`, '#####\n#S.E\n#####'])),
  )
  const { stderr } = cli('compare', 'maps', '--as', 'runner', '--runs', 1)
  expect(stderr.match(/were read as wall/g)).toHaveLength(1)
  expect(stderr).toMatch(/^warning: likewise in maps.2.txt and maps.3.txt: line 2 is shorter/m)
})

test.skipIf(spawnSync('python3', ['-V']).status !== 0)("the manual's Python program plays", () => {
  const [, code] = /```python\n(.*?)```/s.exec(readFileSync('docs/strategies.md', 'utf8'))
  const { cli } = classroom({ 'class/bot.py': code })
  const { stdout } = cli('contest', 'class', LEVEL, '--exec', 'py=python3', '--runs', 2, '--json')
  expect(JSON.parse(stdout).standings).toMatchObject([{ name: 'bot.py', won: { mean: 1 } }])
})
