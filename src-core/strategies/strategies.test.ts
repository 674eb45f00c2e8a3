import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findInvalidPlayer } from '../level/player'
import { batch } from '../library/odds'
import { levelAs, runBatchAs } from '../players/play-as'
import { BatchRunner } from '../simulation/batch/runner'
import { Simulation } from '../simulation/simulation'
import { sketch } from '../simulation/testing/levels'
import { variantOf } from '../simulation/variant'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { Chart } from './chart'
import { runContest } from './contest/contest'
import { contestCsv } from './contest/contest-csv'
import { Judge } from './contest/judge'
import { choosersMaker, Minds } from './minds'
import { readStrategy } from './read-strategy'
import { recordRun } from './record'

const minds = new Minds()
const limited = (level, maxTurns) => variantOf(level, { rules: { ...level.rules, maxTurns } })
const HALL = limited(sketch(['@.$.>', '.#3#.']), 6)
const strategy = (code, more) => ({
  kind: 'strategy',
  name: 'bot.js',
  code,
  fog: false,
  steps: 2e6,
  ...more,
})
const moving = (body) => `export default function (view, memory, random) {\n${body}\n}`
const example = (name) => readFileSync(`resources/strategies/${name}.js`, 'utf8')

function play(code, { level = HALL, seed = 7, ...more } = {}) {
  const player = strategy(code, more)
  return recordRun(minds, levelAs(level, player), player, seed)
}

async function told(expression, options) {
  const code = moving(`console.log(JSON.stringify(${expression})); return 'd'`)
  const { notes, failure } = await play(code, options)
  expect(failure).toBeNull()
  return notes.map(({ log }) => JSON.parse(log[0]))
}

describe('the view', () => {
  test('follows the run', async () => {
    const views = await told('view')
    expect(views[0]).toMatchObject({ x: 0, y: 0, gold: 0, keys: [], turn: 0, moves: ['d', 's'] })
    expect(views[0]).toMatchObject({ map: ['..$.>', '.#M#.'], exits: [{ x: 4, y: 0 }] })
    expect(views[0].monsters).toMatchObject([{ x: 2, y: 1, damage: 3, maxDamage: 3, health: null }])
    expect(views[2]).toMatchObject({ x: 2, gold: views[0].coins[0].amount, coins: [], turn: 2 })
    expect(views.map(({ map }) => map[0])).toEqual(['..$.>', '..$.>', '....>', '....>'])
    const types = readFileSync('resources/strategies/strategy.d.ts', 'utf8').split(
      'interface View',
    )[1]
    const declared = [...types.matchAll(/^ {2}(\w+):/gm)].map(([, name]) => name)
    expect(Object.keys(views[0]).sort()).toEqual(declared.sort())
  })

  test.each([false, true])('stays as it was when it is kept, with fog %s', async (fog) => {
    const level = limited(sketch(['@.$..#', '.#.#3>']), 5)
    const walker = variantOf(level, {
      monsters: [level.monsters[0].with({ movement: 'wander', damage: 1 })],
    })
    const shown = 'console.log(it.x, it.map, it.coins, it.monsters)'
    const logOf = async (body) =>
      (await play(moving(`${body}; return 'd'`), { level: walker, fog })).notes.flatMap(
        ({ log }) => log,
      )
    const fresh = await logOf(`const it = view; ${shown}`)
    const keep = '(memory.all ??= []).push(view); if (view.turn === 4) for (const it of memory.all'
    expect(await logOf(`${keep}) ${shown}`)).toEqual(fresh)
    expect(await logOf(`${keep}.reverse()) ${shown}`)).toEqual(fresh.reverse())
  })

  const PUZZLE = limited(
    sketch(['.@....>', '#.#####', '#.....#'], {
      levers: [{ x: 0, y: 0, sends: 'a' }],
      gates: [
        { x: 5, y: 0, when: '!a' },
        { x: 4, y: 2, when: 'a' },
      ],
      blocks: [{ x: 2, y: 0 }],
      pits: [{ x: 3, y: 0 }],
      ice: [{ x: 1, y: 2 }],
    }),
    9,
  )
  const viewsOf = async (script, fog) => {
    const views = []
    const as = (view) => (views.push(view), script[view.turn] ?? '.')
    await batch(PUZZLE, { runs: 1, seed: 1, as, fog })
    return views
  }

  test('shows switches and blocks as they change', async () => {
    const [start, pulled, pushed] = await viewsOf('ad', false)
    expect([start, pulled, pushed].map(({ map }) => `${map[0]} ${map[2]}`)).toEqual([
      'L.BU.G> #~....#',
      'L.BU..> #~..G.#',
      'L.....> #~..G.#',
    ])
    expect(start).toMatchObject({
      levers: [{ on: false }],
      gates: [{ x: 5, when: '!a' }],
      signals: [],
    })
    expect(pulled).toMatchObject({ levers: [{ on: true }], gates: [{ x: 4 }], signals: ['a'] })
    expect([pulled.blocks, pushed.blocks, pushed.pits]).toEqual([
      [{ x: 2, y: 0, name: '' }],
      [],
      [],
    ])
    const { map, levers } = (await told('view', { level: PUZZLE }))[0]
    expect({ map, levers }).toEqual({ map: start.map, levers: start.levers })
  })

  test('in fog, shows a gate that has changed only when it is seen again', async () => {
    const views = await viewsOf('sswwass', true)
    const farGate = ({ map, gates }) => [map[2][4], gates.filter(({ y }) => y === 2).length]
    expect([0, 2, 5, 7].map((turn) => farGate(views[turn]))).toEqual([
      ['?', 0],
      ['.', 0],
      ['.', 0],
      ['G', 1],
    ])
  })

  test('can be spread, and its parts replaced', async () => {
    const { notes } = await play(
      moving(`const { x, ...rest } = view; view.exits = 1
        console.log(rest.map, { ...view }.exits); return 'd'`),
    )
    expect(notes[0].log).toEqual(['["..$.>", ".#M#."] 1'])
  })

  test('in fog, holds only what has been seen', async () => {
    const level = limited(sketch(['@..#$', '##.#3', '##..>']), 1)
    const [view] = await told('view', { level, fog: true })
    expect(view.map.map((row) => row[4])).toEqual(['?', '?', '?'])
    expect([view.map[0], view.exits, view.coins, view.monsters]).toEqual(['...#?', [], [], []])
  })

  test('its map, kept up turn by turn and run after run, is the one drawn afresh', () => {
    const property = fc.property(arbitraryWorld(), (world) => {
      if (world.heroes.length === 0) return
      const level = limited(levelAs(world, { kind: 'behavior', behavior: 'random', noise: 0 }), 25)
      const chart = new Chart(level, false)
      for (const run of [1, 2].map((seed) => new Simulation(level, seed))) {
        chart.startRun()
        const rows = new Map()
        for (; run.end === null; run.step()) {
          const fresh = new Chart(level, false)
          for (const one of [chart, fresh]) one.follow(run, 0)
          for (const [y, row] of chart.takeChangedRows()) rows.set(y, row)
          expect([...rows]).toEqual(fresh.takeChangedRows())
        }
      }
    })
    fc.assert(property, { numRuns: 100 })
  })
})

describe('a run', () => {
  test('keeps nothing of the one before, and draws by its seed', async () => {
    const code = `const first = Math.random(); let calls = 0
      ${moving(`console.log(first, random(), calls++, memory.n = (memory.n ?? 0) + 1, [].left, globalThis.left)
        Array.prototype.left = globalThis.left = 1; return 'd'`)}`
    const [one, other, again] = [await play(code), await play(code, { seed: 8 }), await play(code)]
    expect(one.notes[0].log[0]).toMatch(/^0\.\d+ 0\.\d+ 0 1 undefined undefined$/)
    expect(one.notes[1].log[0]).toMatch(/ 1 2 1 1$/)
    expect(again).toEqual(one)
    expect(other.notes).not.toEqual(one.notes)
  })

  test('in a batch, is the one that its seed gives alone, repeated or not', async () => {
    const rows = ['@..#.', '.#...', '.3.#>']
    const plain = sketch(rows)
    const chased = variantOf(plain, { monsters: [plain.monsters[0].with({ movement: 'wander' })] })
    const shy = moving(
      'memory.n = (memory.n ?? 0) + (view.monsters[0]?.x ?? 1); return view.moves[memory.n % view.moves.length]',
    )
    for (const level of [plain, chased].map((it) => limited(it, 40))) {
      for (const code of [shy, example('breadcrumbs'), example('wanderer')]) {
        let csv = ''
        const options = { runs: 6, seed: 0, workers: [new BatchRunner(choosersMaker())] }
        await runBatchAs(level, strategy(code), { ...options, onCsv: (text) => void (csv += text) })
        for (const [seed, row] of csv.trim().split('\n').slice(1).entries()) {
          const { moves } = await play(code, { level, seed })
          expect(Number(row.split(',')[2])).toBe(moves.length)
        }
      }
    }
  })

  test("of a function in the library's batch is that of its code", async () => {
    const level = limited(sketch(['@..#.', '.#.$.', '.3.#>']), 30)
    const wander = ({ moves, map }, memory, random) => {
      memory.unseen = (memory.unseen ?? 0) + map.join('').split('?').length
      return moves[Math.floor(memory.unseen + 9 * random()) % moves.length]
    }
    const [runs, workers] = [{ runs: 20, seed: 3 }, [new BatchRunner(choosersMaker())]]
    for (const fog of [false, true]) {
      const player = strategy(`export default ${wander}`, { fog })
      expect(await batch(level, { ...runs, as: wander, fog, workers: 2 })).toEqual(
        await runBatchAs(level, player, { ...runs, workers }),
      )
    }
    await expect(batch(level, { ...runs, as: () => 'up' })).rejects.toThrow(
      'seed 3: it returned "up"',
    )
  })

  test('that is aborted does not wait for a turn to end', async () => {
    const control = new AbortController()
    const stuck = { load() {}, cancel() {}, play: () => new Promise(() => control.abort()) }
    const options = { runs: 1, seed: 1, workers: [stuck], signal: control.signal }
    expect(await runBatchAs(HALL, strategy(''), options)).toBeNull()
  })

  test('has no way out', async () => {
    const names = ['process', 'fetch', 'XMLHttpRequest', 'std', 'os', 'WebAssembly', 'self']
    const [found] = await told(`${JSON.stringify(names)}.filter((name) => name in globalThis)`)
    expect(found).toEqual([])
  })

  test('keeps logs and marks by turn, within limits', async () => {
    const { notes } = await play(
      moving(`if (view.turn === 1) console.log('a', { b: [1, new Set('c')] }), view.mark(1, 0, 'red', 12)
        if (view.turn === 2) for (let n = 0; n < 50; n++) console.log('x'.repeat(1000))
        return 'd'`),
    )
    const marks = [{ x: 1, y: 0, color: 'red', text: '12' }]
    expect(notes[0]).toEqual({ turn: 1, log: ['a {b: [1, Set {"c"}]}'], marks })
    expect(notes[1].log.slice(10)).toEqual(['(the rest of this turn is left out)'])
  })

  test.each([
    '(function down(n) { return n && 1 + down(n - 1) })(5000)',
    '({ down(n) { return n && 1 + this.down(n - 1) } }).down(5000)',
    '(function down(n) { let sum = 0; if (n) [1].forEach((one) => (sum = one + down(n - 1))); return sum })(2500) * 2',
    '(function down(n) { if (!n) throw 0; try { down(n - 1) } catch (sum) { if (n < 5000) throw sum + 1; return sum + 1 } })(5000)',
  ])('may be 5,000 calls deep: %s', async (expression) => {
    expect(await told(expression)).toEqual([5000, 5000, 5000, 5000])
  })

  test('may search an open level of 65 × 65 by recursion', async () => {
    const rows = Array.from({ length: 65 }, (_, y) =>
      (y ? '.' : '@').padEnd(65, y < 64 ? '.' : '$'),
    )
    const search = `(function visit(x, y) {
      if (!view.map[y]?.[x] || memory[[x, y]]) return 0
      let count = (memory[[x, y]] = 1)
      for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) count += visit(x + dx, y + dy)
      return count })(0, 0)`
    expect(await told(search, { level: limited(sketch(rows), 1), steps: 1e8 })).toEqual([65 * 65])
  })

  test.each([
    'new Array(3e4).fill(0)',
    '[]; while (seen.length < 3e4) seen.push(0, 0, 0, 0, 0, 0)',
  ])('frees the large things that only a cycle holds: %s', async (made) => {
    const code = moving(`for (let round = 0; round < 80; round++) {
        const seen = ${made}
        const visit = (n) => n && seen[n] + visit(n - 1) }
        return 'd'`)
    expect(await play(code, { steps: 1e9 })).toMatchObject({ moves: 'dddd', failure: null })
  })

  test("walks a list as the language's own methods do", async () => {
    const walks = `['forEach', 'some', 'every', 'find', 'map'].flatMap((name) => [0, 1, 3].map((least) => {
      const seen = []
      return [[1, , undefined, 2][name]((item, at, all) => seen.push([item, at, all.length]) && item > least), seen] }))`
    expect((await told(walks))[0]).toEqual(JSON.parse(JSON.stringify(eval(walks))))
  })

  test.each(['wanderer', 'breadcrumbs', 'shortest-way'])('the example %s escapes', async (name) => {
    const level = sketch(['@.#..', '#.#.#', '....>'])
    for (const fog of [false, true]) {
      const workers = [new BatchRunner(choosersMaker())]
      const player = strategy(example(name), { fog })
      const report = await runBatchAs(level, player, { runs: 5, seed: 1, workers })
      expect(report.headline.mean).toBe(1)
      if (name === 'shortest-way' && !fog) expect(report.turns.mean).toBe(6)
    }
  })
})

describe('a failure names the file, line, turn and seed', () => {
  test.each([
    ['while (true) {}', 'more than 2,000,000 steps'],
    ['for (;;) try { for (;;) {} } catch {}', 'steps'],
    ['/(a+)+$/.test("a".repeat(60) + "b")', 'steps'],
    ['Array(2 ** 32 - 1).indexOf(1)', 'steps'],
    ['for (const big = new Uint8Array(1e7); ; ) big.fill(1)', 'steps'],
    ['for (const all = []; ; ) try { all.push(new Uint8Array(1e7)) } catch {}', '64 MiB', 1e8],
    ['for (const all = []; ; ) all.push({ a: [1, 2, 3] })', '64 MiB', 1e9],
    ['(function f() { f() })()', 'too deep'],
    ['JSON.parse("[".repeat(1e5))', 'too deep'],
    ['view.nothing.x', 'TypeError: cannot read property'],
    ['const { a } = view.nothing', 'TypeError'],
    ['const [a, b] = memory', 'TypeError'],
    ['let [a] = null', 'TypeError'],
    ['for (const [a] of [1]) {\nconsole.log(a) }', 'TypeError'],
    ['const a = 1; a = 2', 'read-only'],
    ['const a = 1, b = 2; [a, b] = [b, a]', 'read-only'],
    ['for (const n = 0; n < 2; n++) {\nMath.abs(n)\n}', 'read-only'],
    ['throw new Error("lost")', 'Error: lost'],
    ['throw "lost"', 'it threw "lost"'],
    ['return "up"', 'it returned "up"; a move is'],
    ['return ["w"].find((move) => { return !move })', 'it returned undefined'],
    ['Date.now()', 'no clock'],
    ['new Date()', 'no clock'],
    ['require("fs")', 'cannot require'],
    ['view.mark(0.5, 1)', 'two whole numbers'],
  ])('%s', async (statement, cause, steps = 2e6) => {
    const code = moving(
      `if (view.turn < 2) return 'd'\nconsole.log('last words');\n${statement}\nreturn 'd'`,
    )
    const { moves, failure, notes } = await play(code, { steps })
    expect(failure).toEqual({
      file: 'bot.js',
      line: 4,
      turn: 2,
      seed: 7,
      cause: expect.stringContaining(cause),
    })
    expect([moves, notes[0].log]).toEqual(['dd', ['last words']])
    expect((await play(moving('return "d"'))).moves).toBe('dddd')
  })

  test.each([
    ['\nexport default function () { return “d” }', 2, 'SyntaxError'],
    ['\n\nimport fs from "fs"\nexport default () => "d"', 3, 'cannot import'],
    ['export default () => {\nimport("fs")}', 2, 'cannot import'],
    [
      '\nfunction move(view) { return "d" }\nfunction help() {}',
      2,
      'add the line: export default move',
    ],
    ['', 1, 'no "export default"'],
    ['const free = (view) => 1\nfunction play(view) { free(view) }', 2, 'export default play'],
    ['function go(v) { free(v) }\nfunction free(view) { free() }', 1, 'export default go'],
    ['const a = 1\nexport default () => {\nMath.abs(a)\na++\n}', 4, 'read-only'],
    ['const a = 1\nexport default () => {\nif (Math.abs(a))\na = 2\n}', 4, 'read-only'],
    ['Math.abs(1)\nconst f = ({ x }) =>\nx\nexport default () => f()', 2, 'TypeError'],
    ['const f = (n) => Math.abs(n)\nexport default () => {\nwhile (true) {\nf(1)\n}}', 3, 'steps'],
    [
      'function f() {\nfor (let n = 0; n < 99; n++);\n}\nfor (const a of [1])\nfor (;;) f()',
      5,
      'steps',
    ],
    ['function f() {\nout: for (;;) continue out\n}\nfor (const a of [1]) f()', 2, 'steps'],
    [
      'export default () => {\n  if (1) {\n    f("}")\n  return "d"\n}',
      2,
      'closing brace is missing',
    ],
    ['function f() {\n  return `${1}`\n\nexport default () => {\n}', 1, 'closing brace is missing'],
    ['export default () => {\n  if (1)\n    f()\n  }\n  return "d"\n}', 4, 'opening brace'],
    ['export default () => {\n  f(g(1)\n  return "d"\n}', 2, 'closing parenthesis'],
    ['export default () => {\n  if (1) {\n    f()\n  return "d"\n  }', 2, 'closing brace'],
    ['export default () => {\n  f("a) }', 2, 'end of string'],
    ['export default "d"', 1, 'not a function'],
    ['\nexport default async () => "d"', 2, 'a promise'],
    ['\nexport default function () {\n}', 2, 'it returned undefined'],
    ['const go = () => {\n\nreturn 5 }\nexport default go', 3, 'it returned 5'],
    ['await new Promise(() => {})', 1, 'cannot await'],
    ['\nnull.x\nexport default () => "d"', 2, 'TypeError'],
    ['\nwhile (true) {}', 2, 'steps'],
  ])('%j', async (code, line, cause) => {
    const { failure } = await play(code)
    expect(failure).toMatchObject({ line, turn: 0, cause: expect.stringContaining(cause) })
  })

  test('in a batch, that of the first seed, whichever worker fails first', async () => {
    const player = strategy(moving('if (random() < 0.1) throw new Error("odd"); return "d"'))
    const failureWith = (workers) =>
      runBatchAs(HALL, player, { runs: 50, seed: 1, workers }).catch(({ message }) => message)
    const [slow, quick] = [0, 1].map(() => new BatchRunner(choosersMaker()))
    const alone = await failureWith([quick])
    const seed = Number(/^bot.js, line 2, turn \d, seed (\d+): Error: odd$/.exec(alone)[1])
    const play = slow.play.bind(slow)
    slow.play = (...range) => new Promise((go) => setTimeout(go, 100)).then(() => play(...range))
    const late = runBatchAs(HALL, player, { runs: 50, seed, workers: [slow, quick] })
    await expect(late).rejects.toThrow(alone)
  })
})

test('a file plays alike as Windows saves it', async () => {
  const code = '#!/usr/bin/env node\n// Zoë\nmodule.exports = function () {\n  return "d"\n}\n'
  const windows = `\ufeff${code.replaceAll('\n', '\r\n')}`
  expect(readStrategy(Buffer.from(windows), 'a.js')).toBe(code)
  expect(() => readStrategy(Buffer.from(code, 'latin1'), 'a.js')).toThrow('a.js: it is not UTF-8')
  expect((await play(code)).moves).toBe('dddd')
  expect(() => readStrategy(Buffer.from('{\\rtf1 x'), 'a.js')).toThrow('a.js: it is rich text')
  expect(() => readStrategy(Buffer.alloc(250_001, 32), 'a.js')).toThrow('250,000 characters')
})

test('a level cannot hold a strategy', () => {
  expect(findInvalidPlayer([strategy('')]).problem).toContain('cannot hold')
})

test('a contest ranks by wins, gold and turns, and a failure costs only its own cell', async () => {
  const codes = {
    'idle.js': moving('return "."'),
    '=slow.js': moving('return view.turn ? "d" : "."'),
    'picky.js': moving('return view.exits[0].x && "d"'),
    'quick.js': moving('return "d"'),
    'twin.js': moving('return "d"'),
  }
  const entries = Object.entries(codes).map(([name, code]) => ({
    name,
    player: strategy(code, { name }),
  }))
  entries.push({ name: 'word.js', problem: 'word.js: it is rich text' })
  const stages = [
    { name: 'hall', level: HALL },
    { name: 'hoard', level: limited(sketch(['@.$']), 9) },
  ]
  const held = (count) =>
    runContest(entries, stages, {
      runs: 4,
      seed: 3,
      judges: Array.from({ length: count }, () => new Judge()),
    })
  const contest = await held(1)
  expect(contest.standings.map(({ rank, name, won }) => `${rank} ${name} ${won.mean}`)).toEqual([
    '1 quick.js 1',
    '1 twin.js 1',
    '3 =slow.js 1',
    '4 picky.js 0.5',
    '5 idle.js 0',
    '5 word.js 0',
  ])
  expect(contest.standings[3].cells[1].failure).toMatch(
    /^picky.js, line 2, turn 0, seed 3: TypeError/,
  )
  expect(await held(3)).toEqual(contest)
  const rows = contestCsv(contest).trimEnd().split('\n')
  expect(rows).toHaveLength(1 + 6 * 3)
  expect(rows[3]).toMatch(/^3,"'=slow.js",all,8,3,1,0\.\d+,1,/)
})
