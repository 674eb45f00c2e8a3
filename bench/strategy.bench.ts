// Batches of JavaScript strategies against a release, which is built from the history for it.
import { ok } from 'node:assert'
import { readFileSync } from 'node:fs'
import { writeLevel } from '#core/formats/index'
import { interpreter } from '../config/vite.interpreter'
import { cpuNow, figure, percentile, reportRatio } from './measure'
import { LAST_RELEASE, ROUNDS } from './release-race'
import { bundle, inRelease } from './simulation-bundle'
import { benchmarkDungeon } from './simulation-dungeon'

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

const released = inRelease(LAST_RELEASE, SUBJECT, 'vite.interpreter.config.ts', 'scripts')
if (!released) process.exit()
const itsConfig = await import(new URL('vite.interpreter.config.ts', released).href)
const subjects: (typeof import('./strategy-subject'))[] = [
  await import(await bundle(SUBJECT, [interpreter()])),
  await import(await bundle(released, [itsConfig.interpreter()])),
]
const level = benchmarkDungeon({ side: 24, monsters: 5, heroes: 1 })
const file = writeLevel(level, 'level').bytes

for (const [name, code, runs] of CASES) {
  const rounds = []
  for (let round = 0; round <= ROUNDS; round++) {
    const sides = []
    for (const { playBatch } of subjects) {
      const before = cpuNow()
      const rows = await playBatch(file, code, runs)
      sides.push({ rows, seconds: (cpuNow() - before) / 1000 })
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
