import type { LevelPath } from '#core/analysis/level-paths'
import type { Position } from '#core/maze/cell'
import type { Frame } from '#drawing/frame'
import { middleOf } from '../../workspace/canvas/draw-arrow'

/** Joins the visible cells of a path, given each cell's place on it. */
export function drawPathLine(frame: Frame, places: Int32Array, slides: LevelPath['slides']): void {
  if (frame.detail !== 'sprites') return
  const { context, visible, level } = frame
  context.beginPath()
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const place = places[y * level.width + x]
      if (place === 0) continue
      for (const next of level.maze.moves(x, y)) {
        if (places[next.y * level.width + next.x] !== place + 1) continue
        context.moveTo(...middleOf(frame, { x, y }))
        context.lineTo(...middleOf(frame, next))
      }
    }
  }
  const centerAt = (cell: number) => middleOf(frame, level.maze.positionOf(cell))
  for (const [from, to] of slides) {
    context.moveTo(...centerAt(from))
    context.lineTo(...centerAt(to))
  }
  context.lineCap = 'round'
  context.lineWidth = Math.max(2 * frame.ratio, frame.cell / 8)
  context.strokeStyle = frame.palette.ink
  context.stroke()
}

/** A ring that shows around whatever stands on the cell, at any zoom. */
export function drawRing(frame: Frame, at: Position): void {
  const { context, ratio } = frame
  context.beginPath()
  context.arc(...middleOf(frame, at), Math.max(6 * ratio, 0.62 * frame.cell), 0, 2 * Math.PI)
  context.lineWidth = 2 * ratio
  context.strokeStyle = frame.palette.ink
  context.stroke()
}
