import type { Search } from '#core/searches/search'
import { Dots } from '#drawing/dots'
import { pixelsOf, type Frame } from '#drawing/frame'
import { pixelOf } from '#drawing/palette'
import type { SearchColors } from './colors'

/** Pixels a cell. */
export const LEAST_SHAPED_CELL = 6
const LEAST_NUMBERED_CELL = 22
/** A frontier's marks are enlarged only while they are too few to hide the rest. */
const MOST_ENLARGED = 2000

export interface Shown {
  frame: Frame
  colors: SearchColors
  search: Search
  step: number
}

export const centerOf = ({ left, top, cell, level }: Frame, index: number): [number, number] => [
  left + ((index % level.width) + 0.5) * cell,
  top + (Math.floor(index / level.width) + 0.5) * cell,
]

function cellsIn({ frame, search, step }: Shown, state: 'visited' | 'frontier'): number[] {
  const { visible, level } = frame
  const cells = []
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    const first = y * level.width + visible.x
    for (let cell = first; cell < first + visible.width; cell++) {
      if (search.stateOf(cell, step) === state) cells.push(cell)
    }
  }
  return cells
}

/** Filled, with its steps from the start where they fit, or else a dot. */
export function drawVisited(shown: Shown): void {
  const { frame, colors, search } = shown
  const { context, cell: size, ratio, level } = frame
  if (size < LEAST_SHAPED_CELL * ratio) return drawVisitedDots(shown)
  const cells = cellsIn(shown, 'visited')
  context.fillStyle = colors.visited
  for (const cell of cells)
    context.fillRect(...pixelsOf(frame, cell % level.width, Math.floor(cell / level.width)))

  const digits = String(cells.reduce((most, cell) => Math.max(most, search.distances[cell]), 10))
  const dot = Math.round(size / 5)
  context.fillStyle = colors.onVisited
  context.font = `600 ${(size * 1.2) / (digits.length + 0.3)}px 'Inter Variable', sans-serif`
  for (const cell of cells) {
    const [x, y] = centerOf(frame, cell)
    if (size >= LEAST_NUMBERED_CELL * ratio) context.fillText(String(search.distances[cell]), x, y)
    else context.fillRect(Math.round(x - dot / 2), Math.round(y - dot / 2), dot, dot)
  }
}

function drawVisitedDots({ frame, colors, search, step }: Shown): void {
  const dots = new Dots(frame)
  const { width } = frame.level
  const pixel = pixelOf(colors.visited)
  const isVisited = (cell: number) => search.stateOf(cell, step) === 'visited'
  const count = width * frame.level.height
  // In a maze, the first cell of every dot may be a wall, so the one across its corner counts too.
  const corner = dots.step > 1 ? width + 1 : 0
  dots.sample((cell) =>
    isVisited(cell) || (cell + corner < count && isVisited(cell + corner)) ? pixel : 0,
  )
  dots.draw()
}

/** Diamonds, which stay large enough to see when cells do not. */
export function drawFrontier(shown: Shown): void {
  const { frame, colors } = shown
  const { context, ratio, level } = frame
  const cells = cellsIn(shown, 'frontier')
  if (cells.length > MOST_ENLARGED && frame.cell < LEAST_SHAPED_CELL * ratio) {
    const [dots, pixel] = [new Dots(frame), pixelOf(colors.frontier)]
    for (const cell of cells) dots.set(cell % level.width, Math.floor(cell / level.width), pixel)
    return dots.draw()
  }
  const radius = Math.max(frame.cell * 0.52, 5 * ratio)
  const diamonds = (color: string, reach: number) => {
    context.fillStyle = color
    for (const cell of cells) {
      const [x, y] = centerOf(frame, cell)
      context.beginPath()
      context.moveTo(x, y - reach)
      context.lineTo(x + reach, y)
      context.lineTo(x, y + reach)
      context.lineTo(x - reach, y)
      context.fill()
    }
  }
  diamonds(colors.ink, radius)
  diamonds(colors.frontier, radius * 0.76)
}
