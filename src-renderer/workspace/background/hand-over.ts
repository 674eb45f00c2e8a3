import type { Level } from '#core/level/level'
import { packLevel, type PackedLevel } from '#core/level/level-data'
import { transfer } from 'comlink'

/**
 * A worker's argument that holds a copy of the level. Grids that are copied here and given away
 * cost a fraction of what a message's own copying does.
 */
export function handOver<Argument>(level: Level, wrap: (pack: PackedLevel) => Argument): Argument {
  const [cells, gold] = [level.maze.cells.slice(), level.terrain.gold.slice()]
  return transfer(wrap({ ...packLevel(level), cells, gold }), [cells.buffer, gold.buffer])
}

export const copyFor = (level: Level): PackedLevel => handOver(level, (pack) => pack)
