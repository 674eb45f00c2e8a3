import { csvName } from '../../simulation/batch/csv'
import type { Contest } from './contest'
import type { Scores } from './judge'

const SCORES = ['won', 'gold', 'turns'] as const

const numbersOf = (scores: Scores): number[] =>
  SCORES.flatMap((score) => [scores[score].mean, scores[score].low, scores[score].high])

/** First a row for each strategy, whose level is `all`; then one for each cell. */
export function contestCsv({ levels, standings, runs, seed, fog }: Contest): string {
  const figures = SCORES.flatMap((score) => [score, `${score}_low`, `${score}_high`])
  const rows: unknown[][] = [
    ['rank', 'strategy', 'level', 'runs', 'seed', ...figures, 'replay_seed', 'failure', 'fog'],
  ]
  for (const standing of standings) {
    const failure = standing.cells.find((cell) => cell.failure)?.failure ?? ''
    const start = [standing.rank, csvName(standing.name), 'all', runs * levels.length, seed]
    rows.push([...start, ...numbersOf(standing), '', csvName(failure), fog])
  }
  for (const { rank, name, cells } of standings) {
    for (const [place, cell] of cells.entries()) {
      const start = [rank, csvName(name), csvName(levels[place]), runs, seed]
      rows.push([...start, ...numbersOf(cell), cell.replay, csvName(cell.failure ?? ''), fog])
    }
  }
  return rows.map((row) => `${row.join()}\n`).join('')
}
