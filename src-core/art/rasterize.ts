// Draws shapes where there is no canvas, so that the window and the command line export alike.
import { pointsOnPath } from 'points-on-path'
import { channels, opacityOf } from '../sprites/colors'
import { DEFAULT_STROKE, FIGURE_SIDE, type Shape } from '../sprites/figure'
import type { Raster } from './raster'

type Segment = [fromX: number, fromY: number, toX: number, toY: number]
type Outline = number[][]

const SCANS_A_PIXEL = 5
const CURVE_TOLERANCE = 0.01

/** Draws smooth shapes over the whole of a square image. */
export function rasterize(image: Raster, shapes: readonly Shape[]): void {
  const side = image.width
  const scale = side / FIGURE_SIDE
  const cover = new Float32Array(side * side)
  const paint = (color: string) => {
    const [ink, opacity] = [channels(color), opacityOf(color)]
    for (let pixel = 0; pixel < cover.length; pixel++) {
      const share = Math.min(1, cover[pixel]) * opacity
      if (share > 0) image.blend(pixel % side, Math.floor(pixel / side), ink, 0, share)
    }
    cover.fill(0)
  }

  for (const { path, fill, stroke, width = DEFAULT_STROKE, matrix } of shapes) {
    const [a, b, c, d, e, f] = (matrix ?? [1, 0, 0, 1, 0, 0]).map((entry) => entry * scale)
    const outlines = pointsOnPath(path, CURVE_TOLERANCE).map((points) =>
      points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]),
    )
    if (fill) {
      const edges = outlines.flatMap((points) => segmentsOf([...points, points[0]]))
      coverInside(cover, side, edges)
      paint(fill)
    }
    if (stroke) {
      const pixels = width * Math.sqrt(Math.abs(a * d - b * c))
      for (const segment of outlines.flatMap(segmentsOf)) coverAlong(cover, side, segment, pixels)
      paint(stroke)
    }
  }
}

const segmentsOf = (points: Outline): Segment[] =>
  points.slice(1).map((to, at) => [...points[at], ...to] as Segment)

/** By the nonzero rule, as SVG and the canvas fill. */
function coverInside(cover: Float32Array, side: number, edges: Segment[]): void {
  const scans: [x: number, turn: number][][] = []
  for (const [fromX, fromY, toX, toY] of edges) {
    const scanAt = (y: number) => Math.ceil(Math.min(side, Math.max(0, y)) * SCANS_A_PIXEL - 0.5)
    const end = scanAt(Math.max(fromY, toY))
    for (let scan = scanAt(Math.min(fromY, toY)); scan < end; scan++) {
      const y = (scan + 0.5) / SCANS_A_PIXEL
      const x = fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)
      ;(scans[scan] ??= []).push([Math.min(side, Math.max(0, x)), Math.sign(toY - fromY)])
    }
  }
  scans.forEach((crossings, scan) => {
    const row = Math.floor(scan / SCANS_A_PIXEL) * side
    let [winding, left] = [0, 0]
    for (const [right, turn] of crossings.sort((one, other) => one[0] - other[0])) {
      for (let x = Math.floor(left); winding !== 0 && x < right; x++) {
        cover[row + x] += (Math.min(right, x + 1) - Math.max(left, x)) / SCANS_A_PIXEL
      }
      winding += turn
      left = right
    }
  })
}

function coverAlong(cover: Float32Array, side: number, segment: Segment, width: number): void {
  const [fromX, fromY, toX, toY] = segment
  const [across, down] = [toX - fromX, toY - fromY]
  const reach = width / 2 + 0.5
  const first = (from: number, to: number) => Math.max(0, Math.floor(Math.min(from, to) - reach))
  const end = (from: number, to: number) => Math.min(side, Math.max(from, to) + reach)
  for (let y = first(fromY, toY); y < end(fromY, toY); y++) {
    for (let x = first(fromX, toX); x < end(fromX, toX); x++) {
      const [right, below] = [x + 0.5 - fromX, y + 0.5 - fromY]
      const along = (right * across + below * down) / (across ** 2 + down ** 2 || 1)
      const nearest = Math.min(1, Math.max(0, along))
      const distance = Math.hypot(right - nearest * across, below - nearest * down)
      cover[y * side + x] = Math.max(cover[y * side + x], Math.min(width, reach - distance))
    }
  }
}
