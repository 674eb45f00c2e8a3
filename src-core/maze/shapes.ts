import type { Position } from './cell'
import { Region, RegionBuilder, type Rect, type Size } from './region'

/** The rectangle that has both cells as corners. */
export function rectBetween(from: Position, to: Position): Rect {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  }
}

/**
 * What a square brush covers on its way between two cells. It never steps diagonally, so a line
 * of floor can be walked.
 */
export function line(from: Position, to: Position, brushSize = 1): Region {
  const { spans, bounds } = thinLine(from, to)
  const reach = (brushSize - 1) >> 1
  const builder = new RegionBuilder()
  for (let row = 0; row < bounds.height + brushSize - 1; row++) {
    // The line never turns back, so its first and last rows under the brush span all between.
    const first = 3 * Math.max(0, row - brushSize + 1)
    const last = 3 * Math.min(row, bounds.height - 1)
    const left = Math.min(spans[first + 1], spans[last + 1])
    const right = Math.max(spans[first + 2], spans[last + 2]) + brushSize - 1
    builder.add(bounds.y + row - reach, left - reach, right - reach)
  }
  return builder.finish()
}

function thinLine(from: Position, to: Position): Region {
  const { width, height } = rectBetween(from, to)
  const cells: Position[] = []
  for (let across = 0, down = 0; across < width && down < height;) {
    cells.push({
      x: from.x + across * Math.sign(to.x - from.x),
      y: from.y + down * Math.sign(to.y - from.y),
    })
    // Cross whichever side of the cell the true line meets first.
    const meetsSideFirst = (2 * across + 1) * (height - 1) < (2 * down + 1) * (width - 1)
    if (meetsSideFirst) across++
    else down++
  }
  return Region.fromCells(cells)
}

/** The filled ellipse that touches all four sides of `rect`. */
export function ellipse({ x, y, width, height }: Rect): Region {
  const builder = new RegionBuilder()
  const deepestInset = (width - 1) >> 1
  for (let row = 0; row < height; row++) {
    const fromMiddle = (2 * row + 1 - height) / height
    const isMiddleRow = Math.abs(2 * row + 1 - height) <= 1
    const gap = isMiddleRow ? 0 : (width / 2) * (1 - Math.sqrt(1 - fromMiddle ** 2))
    const inset = Math.min(Math.round(gap), deepestInset)
    builder.add(y + row, x + inset, x + width - inset)
  }
  return builder.finish()
}

/** What is left of `region` without a rim of this thickness. */
export function interior(region: Region, thickness = 1): Region {
  const builder = new RegionBuilder()
  region.forEachSpan((y, left, right) => builder.add(y, left + thickness, right - thickness))
  let inner = builder.finish()
  for (let layer = 0; layer < thickness; layer++) {
    inner = inner.intersect(inner.translate(0, 1)).intersect(inner.translate(0, -1))
  }
  return inner
}

/** The rim of `region`. Like a line, it has no diagonal steps. */
export function outline(region: Region, thickness = 1): Region {
  return region.subtract(interior(region, thickness))
}

/** `x` swaps left and right, `y` top and bottom. */
export interface Mirror {
  readonly x: boolean
  readonly y: boolean
}

/** `region` together with its reflections across the middle of a level. */
export function mirrored(region: Region, { width, height }: Size, mirror: Mirror): Region {
  const across = mirror.x ? region.union(reflectX(region, width)) : region
  return mirror.y ? across.union(reflectY(across, height)) : across
}

function reflectX(region: Region, width: number): Region {
  const builder = new RegionBuilder()
  for (const row of splitRows(region)) {
    for (let at = row.length - 3; at >= 0; at -= 3) {
      builder.add(row[at], width - row[at + 2], width - row[at + 1])
    }
  }
  return builder.finish()
}

function reflectY(region: Region, height: number): Region {
  const builder = new RegionBuilder()
  for (const row of splitRows(region).reverse()) {
    new Region(row).forEachSpan((y, left, right) => builder.add(height - 1 - y, left, right))
  }
  return builder.finish()
}

function splitRows({ spans }: Region): Int32Array[] {
  const rows: Int32Array[] = []
  for (let start = 0, end = 0; start < spans.length; start = end) {
    while (spans[end] === spans[start]) end += 3
    rows.push(spans.subarray(start, end))
  }
  return rows
}
