import { isPlain } from '#core/art/terrain'
import { sprite } from './sprites'
import { pixelsOf, type Frame } from './frame'
import type { TileCache } from './tile-cache'

const LEAST_GRIDDED_CELL = 7
const LEAST_JOINTED_CELL = 18

/** The backdrop, floor and walls. */
export function drawTerrain(frame: Frame, tiles: TileCache, { grid }: { grid: boolean }): void {
  const { context, palette, level, ratio } = frame
  context.fillStyle = palette.backdrop
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)

  const [left, top, width, height] = pixelsOf(frame, 0, 0, level.width, level.height)
  const edge = Math.round(ratio)
  context.strokeStyle = `${palette.ink}38`
  context.lineWidth = edge
  context.strokeRect(left - edge / 2, top - edge / 2, width + edge, height + edge)

  const hasTiles = frame.detail === 'sprites' && !isPlain(level.look)
  if (hasTiles) {
    // A user's floor may have clear pixels.
    context.fillStyle = palette.floor
    context.fillRect(left, top, width, height)
    tiles.chunks.draw(frame)
  } else tiles.draw(frame)
  if (grid && frame.cell >= LEAST_GRIDDED_CELL * ratio) drawGrid(frame)
  if (frame.detail === 'sprites' && !hasTiles) drawStonework(frame)
}

function drawGrid(frame: Frame): void {
  const { context, cell } = frame
  const { x, y, width, height } = frame.visible
  const [left, top, across, down] = pixelsOf(frame, x, y, width, height)
  const line = Math.max(1, Math.floor(frame.ratio))
  context.fillStyle = `${frame.palette.ink}14`
  for (let column = 1; column < width; column++)
    context.fillRect(left + column * cell, top, line, down)
  for (let row = 1; row < height; row++) context.fillRect(left, top + row * cell, across, line)
}

/**
 * Fills a band of each run of visible cells that are `open` (or not), and whose neighbor `rowStep`
 * rows away is the other. With a `rowStep` of 0, every such cell counts.
 */
function fillRuns(frame: Frame, open: 0 | 1, rowStep: number, [offset, thickness]: number[]): void {
  const { context, visible, cell, left, top } = frame
  const { cells, width, height } = frame.level.maze
  const right = visible.x + visible.width
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    if (y + rowStep < 0 || y + rowStep >= height) continue
    let start = -1
    for (let x = visible.x; x <= right; x++) {
      const index = y * width + x
      const counts =
        x < right && cells[index] === open && (!rowStep || cells[index + rowStep * width] !== open)
      if (counts && start < 0) start = x
      if (counts || start < 0) continue
      context.fillRect(left + start * cell, top + y * cell + offset, (x - start) * cell, thickness)
      start = -1
    }
  }
}

/** Walls stand up from the floor: a lit top edge, a dark front, and a shadow before them. */
function drawStonework(frame: Frame): void {
  const { context, palette, cell } = frame
  const part = (share: number) => Math.max(1, Math.round(cell * share))

  if (cell >= LEAST_JOINTED_CELL * frame.ratio) {
    const pattern = context.createPattern(masonry(frame), 'repeat')!
    pattern.setTransform(new DOMMatrix().translate(frame.left % cell, frame.top % cell))
    context.fillStyle = pattern
    fillRuns(frame, 0, 0, [0, cell])
  }
  context.fillStyle = palette.wallLight
  fillRuns(frame, 0, -1, [0, part(0.06)])
  context.fillStyle = palette.wallFace
  fillRuns(frame, 0, 1, [cell - part(0.22), part(0.22)])
  context.fillStyle = '#0000001f'
  fillRuns(frame, 1, -1, [0, part(0.12)])
}

function masonry({ palette, cell, ratio }: Frame): OffscreenCanvas {
  return sprite(`masonry ${palette.wall}`, cell, (context) => {
    const joint = Math.round(ratio)
    const half = Math.floor(cell / 2)
    context.resetTransform()
    context.fillStyle = palette.wall
    context.fillRect(0, 0, cell, cell)
    context.fillStyle = palette.wallJoint
    context.fillRect(0, 0, cell, joint)
    context.fillRect(0, half, cell, joint)
    context.fillRect(0, 0, joint, half)
    context.fillRect(half, half, joint, cell)
  })
}
