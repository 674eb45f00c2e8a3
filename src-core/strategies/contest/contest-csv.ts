import { csvName, estimateFields, estimateTitles } from '../../simulation/batch/csv'
import type { Contest } from './contest'

const SCORES = ['won', 'gold', 'turns'] as const

/** First a row for each strategy, whose level is `all`; then one for each cell. */
export function contestCsv({ levels, standings, runs, seed, fog }: Contest): string {
  const figures = estimateTitles(SCORES)
  const rows: unknown[][] = [
    ['rank', 'strategy', 'level', 'runs', 'seed', ...figures, 'replay_seed', 'failure', 'fog'],
  ]
  for (const standing of standings) {
    const failure = standing.cells.find((cell) => cell.failure)?.failure ?? ''
    const start = [standing.rank, csvName(standing.name), 'all', runs * levels.length, seed]
    rows.push([...start, ...estimateFields(SCORES, standing), '', csvName(failure), fog])
  }
  for (const { rank, name, cells } of standings) {
    for (const [place, cell] of cells.entries()) {
      const start = [rank, csvName(name), csvName(levels[place]), runs, seed]
      rows.push([
        ...start,
        ...estimateFields(SCORES, cell),
        cell.replay,
        csvName(cell.failure ?? ''),
        fog,
      ])
    }
  }
  return rows.map((row) => `${row.join()}\n`).join('')
}
