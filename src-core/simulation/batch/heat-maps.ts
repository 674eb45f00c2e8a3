import type { Level } from '../../level/level'
import { refuse } from '../../limits'
import type { BatchReport } from './report'

export const HEAT_MAPS = ['visits', 'deaths', 'collected'] as const
export type HeatMap = (typeof HEAT_MAPS)[number]

/** A cell's mean over the runs. Null for a wall, and in `collected` where there is nothing to take. */
export function heatSource(
  { maze, terrain, items, doors }: Level,
  { runs, cells, deaths }: BatchReport,
  map: HeatMap,
): (cell: number) => number | null {
  if (!cells) refuse('heat maps need a batch that was played with countCells')
  if (cells!.visits.length !== maze.cells.length) refuse('the batch is of another level')
  const died = new Map(deaths.map(({ x, y, count }) => [maze.indexOf(x, y), count]))
  const toTake = new Set([...items, ...doors].map(({ x, y }) => maze.indexOf(x, y)))
  return (cell) => {
    if (!maze.cells[cell]) return null
    if (map === 'visits') return cells!.visits[cell] / runs
    if (map === 'deaths') return (died.get(cell) ?? 0) / runs
    const isThere = terrain.gold[cell] > 0 || toTake.has(cell)
    return isThere ? Math.min(1, cells!.collected[cell] / runs) : null
  }
}

/** Each map as rows, so that a cell is `[y][x]`. The batch must have counted cells. */
export function heatMaps(level: Level, report: BatchReport): Record<HeatMap, (number | null)[][]> {
  const { width, height } = level
  const rowsOf = (map: HeatMap) => {
    const heatAt = heatSource(level, report, map)
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => heatAt(y * width + x)),
    )
  }
  return { visits: rowsOf('visits'), deaths: rowsOf('deaths'), collected: rowsOf('collected') }
}
