import type { Level } from '../../level/level'
import { levelToData } from '../../level/level-data'
import type { CodePlayer } from '../../level/player'
import { averageOf, estimateShare, type Estimate } from '../../simulation/batch/estimates'
import { failedCell, type Cell, type Judge, type Scores, type Seeds } from './judge'

/** A strategy, or a file that could not be read as one. */
export type Entry = { readonly name: string } & (
  { readonly player: CodePlayer } | { readonly player?: undefined; readonly problem: string }
)

export interface Stage {
  readonly name: string
  readonly level: Level
}

/** Its scores are the means over all levels. */
export interface Standing extends Scores {
  /** From 1. Those with the same scores share one. */
  readonly rank: number
  readonly name: string
  /** In the order of the levels. */
  readonly cells: readonly Cell[]
}

export interface Contest extends Seeds {
  readonly fog: boolean
  readonly levels: readonly string[]
  readonly standings: readonly Standing[]
}

export interface ContestOptions extends Seeds {
  judges: readonly Pick<Judge, 'playCell'>[]
  onProgress?(done: number, all: number): void
}

/** Plays every entry on every level, with the same seeds. The result is the same with any judges. */
export async function runContest(
  entries: readonly Entry[],
  stages: readonly Stage[],
  { judges, runs, seed, onProgress }: ContestOptions,
): Promise<Contest> {
  const cells = entries.map((): Cell[] => [])
  const all = entries.length * stages.length
  let [next, done] = [0, 0]
  async function employ(judge: ContestOptions['judges'][number]): Promise<void> {
    while (next < all) {
      const [row, column] = [Math.floor(next / stages.length), next++ % stages.length]
      const [entry, { level }] = [entries[row], stages[column]]
      cells[row][column] = entry.player
        ? await judge.playCell(levelToData(level), entry.player, { runs, seed })
        : failedCell(level, entry.problem, seed)
      onProgress?.(++done, all)
    }
  }
  await Promise.all(judges.map(employ))
  const rows = entries.map(({ name }, row) => ({
    name,
    ...meansOf(cells[row], runs),
    cells: cells[row],
  }))
  const fog = entries.some(({ player }) => player?.fog)
  return { runs, seed, fog, levels: stages.map(({ name }) => name), standings: ranked(rows) }
}

/** Each level's runs add to what is known, so the intervals narrow with more levels. */
function meansOf(cells: readonly Cell[], runs: number): Scores {
  const meanOf = (score: keyof Scores) => averageOf(cells.map((cell) => cell[score]))
  // A failure is certain, and counts for no runs.
  const played = cells.filter(({ failure }) => failure === null).length
  const { mean } = meanOf('won')
  const part = played / cells.length
  const { low, high } = estimateShare(played && Math.min(1, mean / part), runs * played || 1)
  return {
    won: { mean, low: part * low, high: part * high },
    gold: meanOf('gold'),
    turns: meanOf('turns'),
  }
}

/** Sums in another order differ in their last digits. */
const lead = (a: Estimate, b: Estimate): number =>
  Math.abs(a.mean - b.mean) <= 1e-12 * Math.max(a.mean, b.mean) ? 0 : a.mean - b.mean

const byScores = (a: Scores, b: Scores): number =>
  lead(b.won, a.won) || lead(b.gold, a.gold) || lead(a.turns, b.turns)

function ranked(rows: Omit<Standing, 'rank'>[]): Standing[] {
  let rank = 1
  return rows.sort(byScores).map((row, place) => {
    if (place > 0 && byScores(rows[place - 1], row) !== 0) rank = place + 1
    return { rank, ...row }
  })
}
