import type { Position } from './cell'
import { Region, RegionBuilder, type Rect, type Size, type Span } from './region'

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
  const { width, height } = rectBetween(from, to)
  const reach = (brushSize - 1) >> 1
  const spans: Span[] = []
  for (let across = 0, down = 0; across < width && down < height;) {
    const left = from.x + across * Math.sign(to.x - from.x) - reach
    const top = from.y + down * Math.sign(to.y - from.y) - reach
    for (let y = top; y < top + brushSize; y++) spans.push([y, left, left + brushSize])
    // Cross whichever side of the cell the true line meets first.
    const meetsSideFirst = (2 * across + 1) * (height - 1) < (2 * down + 1) * (width - 1)
    if (meetsSideFirst) across++
    else down++
  }
  return Region.fromSpans(spans)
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
