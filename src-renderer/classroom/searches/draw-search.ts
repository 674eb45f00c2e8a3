import { Dots } from '#drawing/dots'
import type { Scene } from '#drawing/scene'
import { drawThings } from '#drawing/things'
import { pixelOf } from '#drawing/palette'
import { centerOf, drawFrontier, drawVisited, LEAST_SHAPED_CELL, type Shown } from './draw-cells'

/** A longer line takes too long to stroke, and in tiny cells would be a blot anyway. */
const MOST_STROKED_MOVES = 10_000
export const LEAST_END_RADIUS = 14

/** Only what bears on a search is drawn. */
export const DOORS_AND_PORTALS: Scene = {
  isCleared: () => true,
  isThere: () => true,
  isOn: () => false,
  stateOf: () => 0,
  hides: ({ kind }) => kind !== 'doors' && kind !== 'portals',
}

export function drawSearch(shown: Shown): void {
  const { frame, colors, search, step } = shown
  const { current, outcome } = search.at(step)
  Object.assign(frame.context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  drawVisited(shown)
  drawThings(frame)
  drawFrontier(shown)
  if (current !== null && outcome !== 'no path') drawWay(shown, current, outcome === 'found')
  if (current !== null && outcome === 'searching') drawRing(shown, current)
  drawEnd(shown, search.question.start, 'S', colors.start)
  drawEnd(shown, search.question.goal, 'G', colors.goal)
}

/** Thin to the cell being visited, and thick once it is the path. A portal's jump is dashed. */
function drawWay({ frame, colors, search }: Shown, end: number, isPath: boolean): void {
  const { context, cell, ratio, level, visible } = frame
  if (cell < LEAST_SHAPED_CELL * ratio && search.distances[end] > MOST_STROKED_MOVES) {
    const [dots, pixel] = [new Dots(frame), pixelOf(colors.path)]
    search.traceBack(end, (from) =>
      dots.set(from % level.width, Math.floor(from / level.width), pixel),
    )
    return dots.draw()
  }
  const isNearSight = (index: number) =>
    Math.abs((index % level.width) - visible.x - visible.width / 2) <= visible.width / 2 + 1 &&
    Math.abs(index / level.width - visible.y - visible.height / 2) <= visible.height / 2 + 2
  const [moves, jumps] = [new Path2D(), new Path2D()]
  let pen = -1
  search.traceBack(end, (from, onto, to) => {
    if (onto !== to) {
      jumps.moveTo(...centerOf(frame, onto))
      jumps.lineTo(...centerOf(frame, to))
    }
    if (!isNearSight(from)) return
    if (pen !== onto) moves.moveTo(...centerOf(frame, onto))
    moves.lineTo(...centerOf(frame, (pen = from)))
  })
  const width = isPath ? Math.max(cell * 0.42, 4 * ratio) : Math.max(cell * 0.12, 2 * ratio)
  const stroke = (line: Path2D, lineWidth: number, dashes: number[]) => {
    context.setLineDash(dashes)
    Object.assign(context, { strokeStyle: colors.casing, lineWidth: lineWidth + 3 * ratio })
    if (isPath) context.stroke(line)
    Object.assign(context, { strokeStyle: colors.path, lineWidth })
    context.stroke(line)
  }
  stroke(jumps, Math.max(width / 2, 2 * ratio), [8 * ratio, 8 * ratio])
  stroke(moves, width, [])
}

function drawRing({ frame, colors }: Shown, index: number): void {
  const { context, cell, ratio } = frame
  const radius = Math.max(cell * 0.55, 9 * ratio)
  context.beginPath()
  context.arc(...centerOf(frame, index), radius, 0, 2 * Math.PI)
  Object.assign(context, { strokeStyle: colors.casing, lineWidth: radius * 0.55 })
  context.stroke()
  Object.assign(context, { strokeStyle: colors.path, lineWidth: radius * 0.33 })
  context.stroke()
}

/** The start is round and the goal is square. */
function drawEnd({ frame, colors }: Shown, index: number, letter: 'S' | 'G', color: string): void {
  const { context, cell, ratio } = frame
  const radius = Math.max(cell * 0.5, LEAST_END_RADIUS * ratio)
  const [x, y] = centerOf(frame, index)
  const corner = letter === 'S' ? radius : radius / 5
  context.beginPath()
  context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner)
  Object.assign(context, { fillStyle: color, strokeStyle: colors.casing, lineWidth: 2 * ratio })
  context.fill()
  context.stroke()
  context.fillStyle = colors.casing
  context.font = `800 ${radius * 1.4}px 'Inter Variable', sans-serif`
  context.fillText(letter, x, y + radius * 0.08)
}
