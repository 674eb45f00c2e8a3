// Batches of JavaScript strategies against a release, which is built from the history for it.
import { ok } from 'node:assert'
import { copyFileSync, readFileSync } from 'node:fs'
import { writeLevel } from '#core/formats/index'
import { interpreter } from '../config/vite.interpreter'
import { figure, percentile, report, reportRatio } from './measure'
import { bundle, scratchFolder, sourcesOf } from './simulation-bundle'
import { benchmarkDungeon } from './simulation-dungeon'

const RELEASE = '118254d'
const ROUNDS = Number(process.env.ROUNDS ?? 5)
const SUBJECT = new URL('strategy-subject.ts', import.meta.url)

const example = (name: string) =>
  readFileSync(new URL(`../resources/strategies/${name}.js`, import.meta.url), 'utf8')
// With a draw, no run can be taken for a repeat of the first.
const drawing = (name: string) => `${example(name)}\nMath.random()`

const CASES: [name: string, code: string, runs: number][] = [
  [
    'a random step',
    'export default (v, m, random) => v.moves[Math.floor(random() * v.moves.length)]',
    30,
  ],
  ['the example wanderer', example('wanderer'), 20],
  ['wanderer, in a file that uses Object.keys', `${example('wanderer')}Object.keys(BACK)`, 10],
  ['the example breadcrumbs', drawing('breadcrumbs'), 10],
  ['the example shortest-way, which searches', drawing('shortest-way'), 1],
]

const tree = sourcesOf(RELEASE, 'vite.interpreter.config.ts', 'scripts')
if (!tree) {
  report(`release ${RELEASE}`, 'not in the history here, so this is skipped')
  process.exit()
}
copyFileSync(SUBJECT, new URL('subject.ts', tree))
const released = await import(new URL('vite.interpreter.config.ts', tree).href)
const subjects: (typeof import('./strategy-subject'))[] = [
  await import(await bundle(SUBJECT, scratchFolder('strategy-now'), [interpreter()])),
  await import(
    await bundle(new URL('subject.ts', tree), scratchFolder('strategy-then'), [
      released.interpreter(),
    ])
  ),
]
const level = benchmarkDungeon({ side: 24, monsters: 5, heroes: 1 })
const file = writeLevel(level, 'level').bytes

for (const [name, code, runs] of CASES) {
  const rounds = []
  for (let round = 0; round <= ROUNDS; round++) {
    const sides = []
    for (const { playBatch } of subjects) {
      const before = process.cpuUsage()
      const rows = await playBatch(file, code, runs)
      const { user, system } = process.cpuUsage(before)
      sides.push({ rows, seconds: (user + system) / 1e6 })
    }
    const [now, then] = sides
    ok(
      then.rows.every((row, run) => now.rows[run].startsWith(row)),
      'the runs differ',
    )
    const turns = now.rows.reduce((sum, row) => sum + Number(row.split(',')[2]), 0)
    if (round > 0) rounds.push({ now: turns / now.seconds, then: turns / then.seconds })
  }
  const ratios = rounds.map(({ now, then }) => now / then)
  const { now, then } = rounds[ratios.indexOf(percentile(ratios, 0.5))]
  const detail = `${figure(now)} against ${figure(then)} turns a second`
  reportRatio(`${name}, against the release`, now / then, { atLeast: 3 }, detail)
}
