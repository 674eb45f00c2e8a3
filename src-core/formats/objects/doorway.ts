import type { Level } from '../../level/level'
import { firstAt } from '../../level/thing-index'
import type { Position } from '../../maze/cell'
import { CLOSED, type Maze } from '../../maze/maze'
import { THING_KINDS } from '../../mechanics/kinds'
import { addTo } from '../../groups'
import type { ObjectReading } from './object-reading'

/**
 * Of the cells that a door covers, the shortest row or column that reaches from wall to wall, so
 * that a deep door takes one key. All of them, if there is none.
 */
export function acrossDoorway(maze: Maze, cells: readonly Position[]): readonly Position[] {
  let best = cells
  for (const [along, across] of [['x', 'y'] as const, ['y', 'x'] as const]) {
    const lines = new Map<number, Position[]>()
    for (const cell of cells) addTo(lines, cell[across], cell)
    const isShut = ({ x, y }: Position, by: number) =>
      along === 'x' ? !maze.isOpen(x + by, y) : !maze.isOpen(x, y + by)
    for (const line of lines.values()) {
      if (line.length < best.length && isShut(line[0], -1) && isShut(line.at(-1)!, 1)) best = line
    }
  }
  return best
}

/** Whether all of a row or column but one cell can be wall, with nothing lost or cut off. */
function canNarrow(level: Level, cells: readonly Position[]): boolean {
  const { maze, terrain } = level
  const [dx, dy] = cells[0].y === cells[1].y ? [0, 1] : [1, 0]
  const [first, last] = [cells[0], cells.at(-1)!]
  return (
    !maze.isOpen(first.x - dy, first.y - dx) &&
    !maze.isOpen(last.x + dy, last.y + dx) &&
    cells.every(
      ({ x, y }, at) =>
        x === first.x + at * dy &&
        y === first.y + at * dx &&
        maze.isOpen(x - dx, y - dy) &&
        maze.isOpen(x + dx, y + dy) &&
        terrain.goldAt(x, y) === 0 &&
        THING_KINDS.every((kind) => kind === 'doors' || !firstAt(level.things(kind), x, y)),
    )
  )
}

/**
 * Each cell of a wide door could take a key. Where another door needs that key, only the middle
 * one stays a door, and the others become wall.
 */
export function narrowDoors(level: Level, readings: readonly ObjectReading[]): void {
  const doors = readings.filter(({ list }) => list === 'doors')
  const takers = new Map<string, number>()
  for (const { key } of level.doors) takers.set(key, (takers.get(key) ?? 0) + 1)
  const gone = new Set<Position>()
  for (const reading of doors) {
    const { indexes } = reading
    const cells = indexes.map((index) => level.doors[index])
    const isShared = cells.length > 1 && cells[0].spends && takers.get(cells[0].key)! > cells.length
    const isNarrowed = isShared && canNarrow(level, cells)
    if (isShared && !isNarrowed)
      reading.doubts.push(`each of its ${cells.length} cells takes a key`)
    const kept = isNarrowed ? [indexes[(cells.length - 1) >> 1]] : indexes
    reading.indexes = kept.map((_, at) => indexes[0] + at - gone.size)
    for (const index of isNarrowed ? indexes : [])
      if (index !== kept[0]) gone.add(level.doors[index])
  }
  if (gone.size === 0) return
  for (const { x, y } of gone) level.maze.cells[level.maze.indexOf(x, y)] = CLOSED
  level.doors = level.doors.filter((door) => !gone.has(door))
}
