import { isSolid } from '#core/edit/floor-sites'
import { isolate } from '#core/isolate'
import { cellsOfFloors, floorLabel } from '#core/level/floors'
import { Region } from '#core/maze/region'
import { pixelsOf, type Frame } from '#drawing/frame'
import { tintRegion } from '../painting/draw-region'

const LEAST_NAMED_WIDTH = 48

/** Hides the wall between the floors, so that each stands apart. Any way through it stays in sight. */
export function veilBetweenFloors(frame: Frame): void {
  const { level } = frame
  if (level.floors.length === 0) return
  const between = Region.whole(level).subtract(cellsOfFloors(level.floors))
  tintRegion(frame, between, frame.palette.backdrop, isSolid(level, between) ? 0.9 : 0.35)
}

/** Each name lies on the upper edge of its floor, which is wall as a rule. */
export function drawFloorNames(frame: Frame): void {
  const { context, level, palette, ratio } = frame
  const [height, padding] = [18 * ratio, 7 * ratio]
  context.font = `600 ${11.5 * ratio}px 'Inter Variable', sans-serif`
  context.textBaseline = 'middle'
  level.floors.forEach((floor, index) => {
    const [x, y, across] = pixelsOf(frame, floor.x, floor.y, floor.width, floor.height)
    const isInSight =
      x + across > 0 &&
      x < context.canvas.width &&
      y > -height &&
      y < context.canvas.height + height
    if (!isInSight || across < LEAST_NAMED_WIDTH * ratio) return
    const name = isolate(floorLabel(level.floors, index))
    const width = Math.min(context.measureText(name).width + 2 * padding, across - padding)
    const [left, top] = [x + padding / 2, Math.max(2 * ratio, y - height / 2)]
    context.save()
    context.beginPath()
    context.roundRect(left, top, width, height, 5 * ratio)
    context.fillStyle = palette.ink
    context.fill()
    context.clip()
    context.fillStyle = palette.floor
    context.fillText(name, left + padding, top + height / 2 + ratio / 2)
    context.restore()
  })
}
