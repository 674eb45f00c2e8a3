import { csvName, estimateFields, estimateTitles } from '../simulation/batch/csv'
import type { PlayerFigures } from './measures'

const FIGURES = ['escape', 'survival', 'gold', 'turns', 'death', 'health', 'cleared'] as const

export const COMPARE_CSV_HEADER = `file,player,runs,seed,${estimateTitles(FIGURES).join()}\n`

export function compareCsvRow(
  result: PlayerFigures & { file: string; player: string },
  seed: number,
): string {
  const numbers = estimateFields(FIGURES, result)
  return `${[csvName(result.file), csvName(result.player), result.runs, seed, ...numbers].join()}\n`
}
