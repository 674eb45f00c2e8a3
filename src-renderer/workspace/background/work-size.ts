import { THING_KINDS, type Level } from '#core/level/level'
import type { LevelDocument } from '../documents/level-document'

/** A size is counted in cells. Up to here, work on all of them is quick enough to do at once. */
const MOST_AT_ONCE = 512 * 512
const CELLS_A_THING = 32

export const isLarge = (size: number): boolean => size > MOST_AT_ONCE

export const sizeOfThings = (count: number): number => CELLS_A_THING * count

export const sizeOf = (level: Level): number =>
  THING_KINDS.reduce(
    (size, kind) => size + sizeOfThings(level[kind].length),
    level.maze.cells.length,
  )

export const sizeOfSelection = ({ state }: LevelDocument): number =>
  state.region.cellCount + sizeOfThings(state.selectedIds.size)
