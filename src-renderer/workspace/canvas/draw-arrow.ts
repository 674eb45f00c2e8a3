import type { Position } from '#core/maze/cell'
import type { Frame } from '#drawing/frame'

export const middleOf = ({ cell, left, top }: Frame, { x, y }: Position) =>
  [left + (x + 0.5) * cell, top + (y + 0.5) * cell] as const

/** A strong line has a halo, which shows on wall and floor alike. A faint one is dashed. */
function trace(frame: Frame, path: Path2D, color: string, isStrong: boolean): void {
  const { context, ratio, palette } = frame
  context.save()
  context.lineCap = context.lineJoin = 'round'
  if (isStrong) {
    context.strokeStyle = palette.floor
    context.lineWidth = 4.5 * ratio
    context.stroke(path)
  } else {
    context.globalAlpha = 0.7
    context.setLineDash([3 * ratio, 4 * ratio])
  }
  context.strokeStyle = color
  context.lineWidth = (isStrong ? 2.2 : 1.5) * ratio
  context.stroke(path)
  context.restore()
}

function addHead({ ratio, cell }: Frame, path: Path2D, x: number, y: number, angle: number): void {
  const length = Math.min(8 * ratio, cell * 0.3)
  for (const side of [-0.55, 0.55]) {
    path.moveTo(x - length * Math.cos(angle + side), y - length * Math.sin(angle + side))
    path.lineTo(x, y)
  }
}

export interface LinkLook {
  color: string
  isStrong: boolean
  /** An arrow points at the ring. */
  head?: boolean
}

/** A line from the rim of one cell to a ring on another. */
export function drawLink(frame: Frame, from: Position, to: Position, look: LinkLook): void {
  const [[fromX, fromY], [toX, toY]] = [middleOf(frame, from), middleOf(frame, to)]
  const radius = Math.max(frame.cell * 0.46, 4 * frame.ratio)
  const path = new Path2D()
  path.arc(toX, toY, radius, 0, 2 * Math.PI)
  if (Math.hypot(toX - fromX, toY - fromY) > 2 * radius) {
    const angle = Math.atan2(toY - fromY, toX - fromX)
    const [across, down] = [radius * Math.cos(angle), radius * Math.sin(angle)]
    path.moveTo(fromX + across, fromY + down)
    path.lineTo(toX - across, toY - down)
    if (look.head) addHead(frame, path, toX - across, toY - down, angle)
  }
  trace(frame, path, look.color, look.isStrong)
}

/** A line through neighboring cells. A strong one also shows which way it first enters each. */
export function drawRoute(frame: Frame, cells: readonly Position[], isStrong: boolean): void {
  const path = new Path2D()
  const drawn = new Set<string>()
  for (let step = 1; step < cells.length; step++) {
    const [[fromX, fromY], [toX, toY]] = [
      middleOf(frame, cells[step - 1]),
      middleOf(frame, cells[step]),
    ]
    const [x, y] = [(fromX + toX) / 2, (fromY + toY) / 2]
    // The way back would fill the gaps of the dashes.
    if (drawn.has(`${x} ${y}`)) continue
    drawn.add(`${x} ${y}`)
    if (step === 1) path.moveTo(x, y)
    else path.moveTo(fromX, fromY)
    path.lineTo(toX, toY)
    if (isStrong && step > 1) addHead(frame, path, x, y, Math.atan2(toY - fromY, toX - fromX))
  }
  trace(frame, path, frame.palette.monster, isStrong)
}
