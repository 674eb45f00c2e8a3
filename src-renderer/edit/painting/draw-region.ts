import { Region } from '#core/maze/region'
import { Dots } from '#drawing/dots'
import { pixelsOf, type Frame } from '#drawing/frame'
import { pixelOf } from '#drawing/palette'

const MOST_SPANS_WHEN_SMALL = 20_000
const LEAST_TRACED_CELL = 6

/** Too fine to trace at this zoom, and too much: the floor of a big maze has millions of spans. */
const isIntricate = ({ cell, ratio }: Frame, { spans }: Region) =>
  cell < LEAST_TRACED_CELL * ratio && spans.length > 3 * MOST_SPANS_WHEN_SMALL

/** The part in sight and a cell more, so that no false edge shows. An intricate one is its box. */
function traceable(frame: Frame, region: Region): Region {
  const { x, y, width, height } = frame.visible
  const around = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }
  return (isIntricate(frame, region) ? Region.fromRect(region.bounds) : region).clip(around)
}

/** Visits the pixels of each span, or of a stack of equal spans at once. */
function forEachBlock(
  frame: Frame,
  { spans }: Region,
  visit: (x: number, y: number, width: number, height: number) => void,
): void {
  for (let at = 0; at < spans.length;) {
    const [top, left, right] = [spans[at], spans[at + 1], spans[at + 2]]
    let bottom = top
    for (; spans[at] === bottom && spans[at + 1] === left && spans[at + 2] === right; at += 3)
      bottom++
    visit(...pixelsOf(frame, left, top, right - left, bottom - top))
  }
}

export function regionPath(frame: Frame, region: Region): Path2D {
  const path = new Path2D()
  forEachBlock(frame, traceable(frame, region), (...pixels) => path.rect(...pixels))
  return path
}

export function tintRegion(frame: Frame, region: Region, color: string, opacity: number): void {
  const { context, level } = frame
  context.globalAlpha = opacity
  if (isIntricate(frame, region)) {
    const [dots, pixel, { width }] = [new Dots(frame), pixelOf(color), level]
    dots.sample((index) => (region.contains(index % width, Math.floor(index / width)) ? pixel : 0))
    dots.draw()
  } else {
    context.fillStyle = color
    context.fill(regionPath(frame, region))
  }
  context.globalAlpha = 1
}

/** A line of the accent color with a halo, which shows on wall and floor alike. */
export function outlineRegion(frame: Frame, whole: Region, thickness: 1 | 2): void {
  const { context, palette, ratio } = frame
  const region = traceable(frame, whole)
  const edges: [x: number, y: number, width: number, height: number][] = []
  forEachBlock(frame, region, (x, y, width, height) =>
    edges.push([x, y, 0, height], [x + width, y, 0, height]),
  )
  forEachBlock(frame, region.subtract(region.translate(0, 1)), (x, y, width) =>
    edges.push([x, y, width, 0]),
  )
  forEachBlock(frame, region.subtract(region.translate(0, -1)), (x, y, width, height) =>
    edges.push([x, y + height, width, 0]),
  )
  const trace = (color: string, cssPixels: number) => {
    const line = Math.round(cssPixels * ratio)
    const before = line >> 1
    context.fillStyle = color
    for (const [x, y, width, height] of edges) {
      context.fillRect(x - before, y - before, width + line, height + line)
    }
  }
  if (thickness > 1) trace(palette.floor, thickness + 2)
  trace(palette.accent, thickness)
}
