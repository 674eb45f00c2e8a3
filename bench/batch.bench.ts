// The built command, as users run it: how it scales with workers, and its memory with runs.
import { strictEqual } from 'node:assert'
import { runCommand } from './command'
import { figure, medianTime, reportRatio } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'

const level = benchmarkDungeon()
const batch = (...flags: (string | number)[]) => runCommand('batch', level, '--seed', 1, ...flags)

const RUNS = 60_000
const odds = new Set<string>()
const timeWith = (workers: number): Promise<number> =>
  medianTime(() => odds.add(batch('--runs', RUNS, '--workers', workers).json), 3)
const [one, two] = [await timeWith(1), await timeWith(2)]
strictEqual(odds.size, 1, 'the odds depend on the workers')
const times = `${figure(RUNS)} runs in ${figure(two)} against ${figure(one)} ms, start included`
reportRatio('two workers against one', one / two, { atLeast: 1.5 }, times)

const [few, many] = [100_000, 1_000_000].map((runs) =>
  batch('--runs', runs, '--workers', 2, '--turns', 100),
)
const peaks = `${figure(many.mebibytes)} against ${figure(few.mebibytes)} MiB at the peak, 100 turns a run`
const growth = many.mebibytes / few.mebibytes
reportRatio('memory for a million runs against 100,000', growth, { atMost: 1.2 }, peaks)
