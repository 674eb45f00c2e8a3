import { clamp } from '../clamp'
import { stepsApart, type Position } from '../maze/cell'
import { OPEN, type Maze } from '../maze/maze'
import type { Rect } from '../maze/region'
import { rectBetween } from '../maze/shapes'
import type { Random } from '../random'
import { between } from './chance'

/** The longest side of a plot, which holds one room. */
const LARGEST_PLOT = 13
const SMALLEST_PLOT = 5

export function digRect(maze: Maze, { x, y, width, height }: Rect): void {
  for (let row = y; row < y + height; row++) {
    maze.cells.fill(OPEN, row * maze.width + x, row * maze.width + x + width)
  }
}

/**
 * Splits the maze into plots, digs a room in each, and a corridor across every split. `loops` is
 * the share of splits that get a second one.
 */
export function digRooms(maze: Maze, loops: number, random: Random): void {
  /** Leaves the plot's top row and left column as wall, and gives a cell for corridors to meet. */
  function digRoom(plot: Rect): Position {
    const side = (space: number) => between(random, clamp(space >> 1, 3, space), space)
    const [width, height] = [side(plot.width - 1), side(plot.height - 1)]
    const x = plot.x + between(random, 1, plot.width - width)
    const y = plot.y + between(random, 1, plot.height - height)
    digRect(maze, { x, y, width, height })
    // Corridors on odd rows and columns never run side by side.
    const oddMiddle = (start: number, length: number) => (start + ((length - 1) >> 1)) | 1
    return { x: oddMiddle(x, width), y: oddMiddle(y, height) }
  }

  function digCorridor(from: Position, to: Position): void {
    const bend = random.below(2) ? { x: from.x, y: to.y } : { x: to.x, y: from.y }
    digRect(maze, rectBetween(from, bend))
    digRect(maze, rectBetween(bend, to))
  }

  function digPlot(plot: Rect): Position[] {
    if (Math.max(plot.width, plot.height) <= LARGEST_PLOT) return [digRoom(plot)]
    const [axis, side] =
      plot.width > plot.height ? (['x', 'width'] as const) : (['y', 'height'] as const)
    const margin = Math.max(SMALLEST_PLOT, plot[side] >> 2)
    const cut = between(random, margin, plot[side] - margin)
    const second = { ...plot, [axis]: plot[axis] + cut, [side]: plot[side] - cut }
    const halves = [digPlot({ ...plot, [side]: cut }), digPlot(second)]

    const corridors = random.fraction() < loops ? 2 : 1
    for (let corridor = 0; corridor < corridors; corridor++) {
      const anywhere = {
        x: plot.x + random.below(plot.width),
        y: plot.y + random.below(plot.height),
      }
      const crossing = { ...anywhere, [axis]: second[axis] }
      digCorridor(nearest(halves[0], crossing), nearest(halves[1], crossing))
    }
    return halves[0].concat(halves[1])
  }

  digPlot({ x: 0, y: 0, width: maze.width - 1, height: maze.height - 1 })
}

function nearest(cells: readonly Position[], target: Position): Position {
  return cells.reduce((best, cell) =>
    stepsApart(cell, target) < stepsApart(best, target) ? cell : best,
  )
}
