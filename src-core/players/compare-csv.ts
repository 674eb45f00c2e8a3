import { csvName } from '../simulation/batch/csv'
import type { PlayerFigures } from './measures'

const FIGURES = ['escape', 'survival', 'gold', 'turns', 'death', 'health', 'cleared'] as const

export const COMPARE_CSV_HEADER = `file,player,runs,seed,${FIGURES.flatMap((figure) => [
  figure,
  `${figure}_low`,
  `${figure}_high`,
]).join()}\n`

export function compareCsvRow(
  result: PlayerFigures & { file: string; player: string },
  seed: number,
): string {
  const estimates = FIGURES.map((figure) => result[figure])
  const numbers = estimates.flatMap((estimate) => [estimate?.mean, estimate?.low, estimate?.high])
  return `${[csvName(result.file), csvName(result.player), result.runs, seed, ...numbers].join()}\n`
}
