// Which cells painting gets to. A worker asks this too.
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import { flood } from '../maze/flood'
import { Region } from '../maze/region'
import { mirrored, type Mirror } from '../maze/shapes'
import { groundRegions } from './ground'

/** `shape` mirrored, on the level, and in the selection if there is one. */
export function reached(level: Level, shape: Region, selection: Region, mirror: Mirror): Region {
  const all = mirrored(shape.within(level), level, mirror)
  return selection.isEmpty ? all : all.intersect(selection)
}

/** What hangs together with a cell. Ice and pits bound it as walls do. */
export function patchAround(level: Level, cell: Position, selection?: Region): Region {
  const grounds = groundRegions(level).filter(({ isEmpty }) => !isEmpty)
  if (grounds.length === 0) return flood(level.maze, cell, selection)
  const all = selection ?? Region.whole(level)
  const own = grounds.find((ground) => ground.contains(cell.x, cell.y))
  const alike = own?.intersect(all) ?? grounds.reduce((rest, ground) => rest.subtract(ground), all)
  return flood(level.maze, cell, alike)
}

export const filledBy = (level: Level, cell: Position, selection: Region, mirror: Mirror): Region =>
  reached(
    level,
    patchAround(level, cell, selection.isEmpty ? undefined : selection),
    selection,
    mirror,
  )
