// The Sokoban search, on rooms made from seeds, by CPU time.
import { Budget } from '#core/analysis/budget'
import { solveSokoban, type Sokoban } from '#core/analysis/solver/sokoban/solve-sokoban'
import { pulledRoom, type RoomPlan } from '#core/analysis/solver/sokoban/testing/rooms'
import { atOnce } from '#core/work'
import { cpuNow, figure, percentile, report } from './measure'

const SECONDS = 2

function race(level: Sokoban) {
  const start = cpuNow()
  let won = Infinity
  const onWin = () => (won = Math.min(won, cpuNow() - start))
  const budget = new Budget({ seconds: SECONDS })
  const answer = budget.attempt(() => atOnce(solveSokoban(level, budget, onWin)))
  return { won, proven: answer?.isShortest ? cpuNow() - start : Infinity }
}

function summary(times: number[]): string {
  const done = times.filter((time) => time < Infinity)
  const [median, worst] = [0.5, 1].map((share) => percentile(done, share))
  const spread = done.length > 0 ? ` (median ${figure(median)} ms, worst ${figure(worst)} ms)` : ''
  return `${done.length} of ${times.length}${spread}`
}

const SETS: [count: number, plan: RoomPlan][] = [
  [500, { width: 8, height: 8, walls: 0.3, blocks: 4, walks: 100 }],
  [20, { width: 12, height: 12, walls: 0.15, blocks: 4, walks: 100 }],
  [5, { width: 16, height: 16, walls: 0.25, blocks: 16, walks: 300 }],
  [5, { width: 50, height: 50, walls: 0.1, blocks: 30, walks: 1000 }],
]

for (const [count, plan] of SETS) {
  const results = Array.from({ length: count }, (_, index) => race(pulledRoom(index + 1, plan)))
  const [won, proven] = [results.map(({ won }) => won), results.map(({ proven }) => proven)]
  report(
    `${plan.blocks} blocks in ${plan.width} × ${plan.height}, ${SECONDS} s each`,
    `won ${summary(won)}; fewest moves proven ${summary(proven)}`,
  )
}
report('memory', `${figure(process.resourceUsage().maxRSS / 1024)} MiB at most`)
