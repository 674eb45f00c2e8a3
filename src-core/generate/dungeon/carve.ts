import { clamp } from '../../clamp'
import type { Position } from '../../maze/cell'
import type { Maze } from '../../maze/maze'
import type { Rect } from '../../maze/region'
import { rectBetween } from '../../maze/shapes'
import type { Random } from '../../random'
import { between } from '../chance'
import { digRect } from '../rooms'
import type { Plan, Room } from './plan'

/** Where each of `count` uneven parts of a length begins, and where the last ends. */
function cut(start: number, length: number, count: number, random: Random): number[] {
  // No part shrinks below a room of three cells and its wall.
  const slack = clamp(Math.floor(length / count) - 4, 0, 4)
  return Array.from({ length: count + 1 }, (_, at) => {
    const shift = at % count === 0 ? 0 : between(random, 0, slack) - (slack >> 1)
    return start + Math.floor((at * length) / count) + shift
  })
}

/** The rooms of a plan, dug into a maze. */
export class Carving {
  /** The cell by which each room is entered from its parent, unless that is by stairs. */
  readonly doorways = new Map<Room, Position>()
  private readonly rects = new Map<Room, Rect>()
  private readonly cuts: { lefts: number[]; tops: number[] }[]

  constructor(
    private readonly maze: Maze,
    private readonly floors: readonly Rect[],
    private readonly plan: Plan,
    private readonly random: Random,
  ) {
    this.cuts = floors.map(({ x, y, width, height }) => ({
      lefts: cut(x + 1, width - 1, plan.columns, random),
      tops: cut(y + 1, height - 1, plan.rows, random),
    }))
    for (const room of plan.rooms) {
      this.digRoom(room)
      if (room.parent?.floor === room.floor) this.doorways.set(room, this.join(room.parent, room))
    }
  }

  rectOf(room: Room): Rect {
    return this.rects.get(room)!
  }

  /** Joins this share of the neighbors within a zone, so that no loop leads around a lock. */
  addLoops(share: number): void {
    const { rooms, columns, rows } = this.plan
    const placeOf = ({ floor, row, column }: Room) => (floor * rows + row) * columns + column
    const byPlace = new Map(rooms.map((room) => [placeOf(room), room]))
    for (const room of rooms) {
      const right = room.column + 1 < columns && byPlace.get(placeOf(room) + 1)
      const below = room.row + 1 < rows && byPlace.get(placeOf(room) + columns)
      for (const other of [right, below]) {
        if (!other || other.zone !== room.zone || other.isVault || room.isVault) continue
        const isJoined = other.parent === room || room.parent === other
        if (!isJoined && this.random.fraction() < share) this.join(room, other)
      }
    }
  }

  /** Opens the outer wall beside a room at the edge, on the first of `sides` that it lies at. */
  openBorder(room: Room, sides: readonly ('left' | 'top' | 'bottom' | 'right')[]): Position {
    const { x, y, width, height } = this.floors[room.floor]
    const middle = this.middleOf(room)
    const mouths = {
      left: room.column === 0 && { ...middle, x },
      top: room.row === 0 && { ...middle, y },
      bottom: room.row === this.plan.rows - 1 && { ...middle, y: y + height - 1 },
      right: room.column === this.plan.columns - 1 && { ...middle, x: x + width - 1 },
    }
    const mouth = sides.map((side) => mouths[side]).find(Boolean) as Position
    digRect(this.maze, rectBetween(middle, mouth))
    return mouth
  }

  /** The space of a room, with a wall all around. */
  private plotOf({ floor, column, row }: Room): Rect {
    const { lefts, tops } = this.cuts[floor]
    const corner = { x: lefts[column], y: tops[row] }
    return rectBetween(corner, { x: lefts[column + 1] - 2, y: tops[row + 1] - 2 })
  }

  /** Every room covers the middle of its plot, so that a straight corridor joins neighbors. */
  private middleOf(room: Room): Position {
    const { x, y, width, height } = this.plotOf(room)
    return { x: x + (width >> 1), y: y + (height >> 1) }
  }

  private digRoom(room: Room): void {
    const plot = this.plotOf(room)
    const inset = (side: number) => between(this.random, 0, Math.max(0, Math.floor((side - 2) / 3)))
    const [left, right] = [inset(plot.width), inset(plot.width)]
    const [top, bottom] = [inset(plot.height), inset(plot.height)]
    const [width, height] = [plot.width - left - right, plot.height - top - bottom]
    this.rects.set(room, { x: plot.x + left, y: plot.y + top, width, height })
    digRect(this.maze, this.rectOf(room))
  }

  /** Digs a corridor, and gives its last cell before `to`. */
  private join(from: Room, to: Room): Position {
    const [one, other] = [this.rectOf(from), this.rectOf(to)]
    const [along, length, across, breadth] =
      from.row === to.row
        ? (['x', 'width', 'y', 'height'] as const)
        : (['y', 'height', 'x', 'width'] as const)
    const first = Math.max(one[across], other[across])
    const last = Math.min(one[across] + one[breadth], other[across] + other[breadth]) - 1
    // Away from the corners, if there is room.
    const margin = Number(last - first >= 2)
    const line = between(this.random, first + margin, last - margin)
    const cellAt = (place: number) => ({ x: line, y: line, [along]: place })
    const isAhead = other[along] > one[along]
    const doorway = cellAt(isAhead ? other[along] - 1 : other[along] + other[length])
    digRect(this.maze, rectBetween(cellAt(one[along]), doorway))
    return doorway
  }
}
