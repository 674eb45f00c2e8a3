import fc from 'fast-check'
import { Region } from '../region'

const coordinate = fc.integer({ min: -2, max: 8 })

/** On or a little around a small level. */
export const arbitraryPosition = fc.record(
  { x: coordinate, y: coordinate },
  { noNullPrototype: true },
)

export const arbitraryRect = fc
  .tuple(arbitraryPosition, fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .map(([position, width, height]) => ({ ...position, width, height }))

export const arbitraryRegion = fc.oneof(
  arbitraryRect.map(Region.fromRect),
  fc
    .array(fc.tuple(coordinate, coordinate, coordinate), { maxLength: 30, size: 'max' })
    .map(Region.fromSpans),
)

export function cellsOf(region) {
  const cells = []
  region.forEachSpan((y, left, right) => {
    for (let x = left; x < right; x++) cells.push({ x, y })
  })
  return cells
}

/** The rows of a region's bounds, with # on its cells. */
export function picture(region) {
  const { x, y, width, height } = region.bounds
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, at) => (region.contains(x + at, y + row) ? '#' : '.')).join(
      '',
    ),
  )
}

/** The cells that can be walked to from `start`, found the slow and obvious way. */
export function walkFrom(start, canEnter) {
  const seen = new Map([[`${start.x},${start.y}`, start]])
  for (const { x, y } of seen.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (canEnter(next.x, next.y)) seen.set(`${next.x},${next.y}`, next)
    }
  }
  return [...seen.values()]
}

export function isConnected(region) {
  const cells = cellsOf(region)
  return walkFrom(cells[0], (x, y) => region.contains(x, y)).length === cells.length
}
