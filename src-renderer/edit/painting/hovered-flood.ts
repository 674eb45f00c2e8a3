import type { Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { flood } from '#core/maze/flood'
import { Region } from '#core/maze/region'
import { isLarge } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'

type Find = (level: Level, cell: Position, within?: Region) => Region

const floodOfCells: Find = ({ maze }, cell, within) => flood(maze, cell, within)

const lastFlood = perDocument(() => ({
  revision: -1,
  find: undefined as Find | undefined,
  within: undefined as Region | undefined,
  region: Region.EMPTY,
}))

/** `flood`, for a preview. On a large level, where it would drop frames, it is only the cell. */
export function hoveredFlood(
  document: LevelDocument,
  cell: Position,
  within?: Region,
  find = floodOfCells,
): Region {
  const { level, revision } = document
  if (isLarge(level.maze.cells.length)) return Region.fromCells([cell]).within(level)
  const last = lastFlood(document)
  if (
    last.revision !== revision ||
    last.within !== within ||
    last.find !== find ||
    !last.region.contains(cell.x, cell.y)
  ) {
    Object.assign(last, { revision, within, find, region: find(level, cell, within) })
  }
  return last.region
}
