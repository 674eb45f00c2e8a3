import type { Rect } from '../../maze/region'
import type { Mask } from './lattice'

/** The outer wall of a maze in a picture. */
export interface Frame extends Rect {
  /** How many ways lead through it. */
  gaps: number
  /** Whether a title, an arrow or the like lies outside it. */
  hasInkOutside: boolean
}

const LEAST_CLOSED_SHARE = 0.8
const LEAST_INK_INSIDE = 0.6

/** The rectangle of wall, mostly closed, that holds most of the walls. */
export function findFrame(mask: Mask): Frame | null {
  const { width, height } = mask
  const { byRow } = countInk(mask, { x: 0, y: 0, width, height })
  const [top, bottom] = longLines(byRow)
  const [left, right] = longLines(
    countInk(mask, { x: 0, y: top, width, height: bottom - top }).byColumn,
  )
  const rect = { x: left, y: top, width: right - left, height: bottom - top }
  if (Math.min(rect.width, rect.height) < 3) return null

  const outline = outlineOf(mask, rect)
  const gaps = outline.filter((ink, at) => !ink && outline.at(at - 1)).length
  const [inside, all] = [sum(countInk(mask, rect).byRow), sum(byRow)]
  const isClosed = sum(outline) >= LEAST_CLOSED_SHARE * outline.length
  if (!isClosed || inside < LEAST_INK_INSIDE * all) return null
  return { ...rect, gaps, hasInkOutside: inside < all }
}

/** The least rectangle that holds all the walls. */
export function inkBounds(mask: Mask): Rect | null {
  const { byRow, byColumn } = countInk(mask, { x: 0, y: 0, ...mask })
  const [x, y] = [byColumn, byRow].map((ink) => ink.findIndex(Boolean))
  const [right, bottom] = [byColumn, byRow].map(
    (ink) => ink.length - ink.reverse().findIndex(Boolean),
  )
  return x < 0 ? null : { x, y, width: right - x, height: bottom - y }
}

/** The part of a picture that lies in `rect`. */
export function cut(pixels: Uint8Array, width: number, rect: Rect): Uint8Array {
  if (rect.width * rect.height === pixels.length) return pixels
  const part = new Uint8Array(rect.width * rect.height)
  for (let y = 0; y < rect.height; y++) {
    const start = (rect.y + y) * width + rect.x
    part.set(pixels.subarray(start, start + rect.width), y * rect.width)
  }
  return part
}

const sum = (counts: Uint32Array | number[]): number =>
  (counts as number[]).reduce((total, count) => total + count, 0)

function countInk({ width, walls }: Mask, rect: Rect) {
  const [byRow, byColumn] = [new Uint32Array(rect.height), new Uint32Array(rect.width)]
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0, at = (rect.y + y) * width + rect.x; x < rect.width; x++, at++) {
      byRow[y] += walls[at]
      byColumn[x] += walls[at]
    }
  }
  return { byRow, byColumn }
}

/** From the first to just past the last long line, in the unbroken band that has the most ink. */
function longLines(ink: Uint32Array): [number, number] {
  let best = { start: 0, end: 0, total: 0 }
  for (let start = 0, total = 0, at = 0; at <= ink.length; at++) {
    if (ink[at]) total += ink[at]
    else {
      if (total > best.total) best = { start, end: at, total }
      ;[start, total] = [at + 1, 0]
    }
  }
  let { start, end } = best
  const long = 0.6 * ink.subarray(start, end).reduce((most, count) => Math.max(most, count), 0)
  while (start < end && ink[start] < long) start++
  while (start < end && ink[end - 1] < long) end--
  return [start, end]
}

/** The outermost pixels of `rect`, clockwise. */
function outlineOf({ width, walls }: Mask, rect: Rect): number[] {
  const outline: number[] = []
  let at = rect.y * width + rect.x
  for (const step of [1, width, -1, -width]) {
    const steps = (Math.abs(step) === 1 ? rect.width : rect.height) - 1
    for (let done = 0; done < steps; done++, at += step) outline.push(walls[at])
  }
  return outline
}
