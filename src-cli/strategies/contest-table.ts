import { formatCount } from '#core/limits'
import type { Estimate } from '#core/simulation/batch/estimates'
import type { Contest } from '#core/strategies/contest/contest'
import { counted } from '#core/wording'
import { amount, share } from '../estimate-text'
import { tableLines } from '../table'

const LEVELS_ACROSS = 5

const short = ({ mean }: Estimate): number => Number(mean.toFixed(1))

export function contestLines({ levels, standings, runs, seed, fog }: Contest): string[] {
  const lines = [
    `${counted(standings.length, 'strategy', 'strategies')} on ${counted(levels.length, 'level')}, ` +
      `${counted(runs, 'run')} each from seed ${seed}, ${fog ? 'in' : 'no'} fog, with 95% intervals`,
    '',
    ...tableLines([
      ['rank', 'strategy', 'won', 'gold', 'turns', 'failed on'],
      ...standings.map(({ rank, name, won, gold, turns, cells }) => {
        const failed = cells.filter((cell) => cell.failure).length
        const failures = failed > 0 ? counted(failed, 'level') : ''
        return [formatCount(rank), name, share(won), amount(gold), amount(turns), failures]
      }),
    ]),
  ]
  for (let first = 0; levels.length > 1 && first < levels.length; first += LEVELS_ACROSS) {
    const shown = <Item>(items: readonly Item[]) => items.slice(first, first + LEVELS_ACROSS)
    const rows = standings.map(({ name, cells }) => [
      name,
      ...shown(cells).map(({ failure, won, gold, turns }) =>
        failure
          ? 'failed'
          : `${Math.floor(100 * won.mean + 1e-9)}%, ${short(gold)}, ${short(turns)}`,
      ),
    ])
    const titles = shown(levels).map((level) => level.replace(/^.*[\\/]|\.mazewright$/g, ''))
    lines.push('', ...tableLines([['won, gold, turns', ...titles], ...rows]))
  }
  // The same fault on every level is told once.
  const failures = standings.flatMap(({ cells }) => {
    const causes = new Map<string, string>()
    for (const [place, { failure }] of cells.entries()) {
      const cause = failure?.replace(/turn \d+, seed \d+/, '')
      if (cause && !causes.has(cause)) causes.set(cause, `${levels[place]}: ${failure}`)
    }
    return [...causes.values()]
  })
  return failures.length > 0 ? [...lines, '', ...failures] : lines
}
