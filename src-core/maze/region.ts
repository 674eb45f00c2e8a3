import { withRoom } from '../with-room'
import type { Position } from './cell'

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Rect extends Position, Size {}

export const isInRect = ({ x, y, width, height }: Rect, at: Position): boolean =>
  at.x >= x && at.x < x + width && at.y >= y && at.y < y + height

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** The cells of row `y` from `left` up to, but not including, `right`. */
export type Span = readonly [y: number, left: number, right: number]

/**
 * A set of cells: a shape, a stroke or a selection. It is kept as spans, so it costs its outline
 * and not its area. Spans are sorted by row and then column, and never touch.
 */
export class Region {
  static readonly EMPTY = new Region(new Int32Array())

  #bounds?: Rect

  /** @param spans Three numbers a span, already sorted and apart. */
  constructor(readonly spans: Int32Array) {}

  /** The spans may come in any order, and overlap. */
  static fromSpans(spans: Iterable<Span>): Region {
    const builder = new RegionBuilder()
    for (const span of [...spans].sort((a, b) => a[0] - b[0] || a[1] - b[1])) builder.add(...span)
    return builder.finish()
  }

  static fromRect({ x, y, width, height }: Rect): Region {
    const builder = new RegionBuilder()
    for (let row = y; row < y + height; row++) builder.add(row, x, x + width)
    return builder.finish()
  }

  /** Every cell of a level or a maze. */
  static whole({ width, height }: Size): Region {
    return Region.fromRect({ x: 0, y: 0, width, height })
  }

  static fromCells(cells: readonly Position[]): Region {
    return Region.fromSpans(cells.map(({ x, y }) => [y, x, x + 1]))
  }

  /** The cells of `grid`, in rows of `width`, that hold `value`. */
  static fromGrid(grid: Uint8Array, width: number, value: number): Region {
    const builder = new RegionBuilder()
    for (let y = 0, rowStart = 0; rowStart < grid.length; y++, rowStart += width) {
      for (let x = 0; x < width; x++) {
        const left = x
        while (x < width && grid[rowStart + x] === value) x++
        if (x > left) builder.add(y, left, x)
      }
    }
    return builder.finish()
  }

  get isEmpty(): boolean {
    return this.spans.length === 0
  }

  get cellCount(): number {
    let count = 0
    this.forEachSpan((_, left, right) => (count += right - left))
    return count
  }

  /** The smallest rectangle around it. */
  get bounds(): Rect {
    return (this.#bounds ??= this.measure())
  }

  forEachSpan(visit: (y: number, left: number, right: number) => void): void {
    const { spans } = this
    for (let at = 0; at < spans.length; at += 3) visit(spans[at], spans[at + 1], spans[at + 2])
  }

  contains(x: number, y: number): boolean {
    const at = this.firstSpanPast(x, y)
    return this.spans[at] === y && this.spans[at + 1] <= x
  }

  covers(rect: Rect): boolean {
    return this.clip(rect).cellCount === rect.width * rect.height
  }

  /** 1 on its cells and 0 elsewhere, laid out like the cells of a maze of this size. */
  toGrid(size: Size): Uint8Array {
    const grid = new Uint8Array(size.width * size.height)
    this.within(size).forEachSpan((y, left, right) =>
      grid.fill(1, y * size.width + left, y * size.width + right),
    )
    return grid
  }

  union(other: Region): Region {
    return combine(this, other, (inThis, inOther) => inThis || inOther)
  }

  subtract(other: Region): Region {
    const near = other.rowsOf(this.bounds)
    return near.isEmpty ? this : combine(this, near, (inThis, inOther) => inThis && !inOther)
  }

  intersect(other: Region): Region {
    const [mine, theirs] = [this.rowsOf(other.bounds), other.rowsOf(this.bounds)]
    return combine(mine, theirs, (inThis, inOther) => inThis && inOther)
  }

  clip(rect: Rect): Region {
    const { x, y, width, height } = this.bounds
    const [right, bottom] = [rect.x + rect.width, rect.y + rect.height]
    if (x >= rect.x && y >= rect.y && x + width <= right && y + height <= bottom) return this
    const builder = new RegionBuilder()
    this.rowsOf(rect).forEachSpan((row, from, to) =>
      builder.add(row, Math.max(from, rect.x), Math.min(to, right)),
    )
    return builder.finish()
  }

  /** The part that lies on a level or a maze. */
  within({ width, height }: Size): Region {
    return this.clip({ x: 0, y: 0, width, height })
  }

  translate(dx: number, dy: number): Region {
    if (dx === 0 && dy === 0) return this
    return new Region(this.spans.map((value, at) => value + (at % 3 === 0 ? dy : dx)))
  }

  private rowsOf({ y, height }: Rect): Region {
    const start = this.firstSpanPast(-Infinity, y)
    return new Region(this.spans.subarray(start, this.firstSpanPast(-Infinity, y + height)))
  }

  /** Where in `spans` the first span is that holds (x, y) or comes after it. */
  private firstSpanPast(x: number, y: number): number {
    const { spans } = this
    let low = 0
    let high = spans.length / 3
    while (low < high) {
      const middle = (low + high) >> 1
      const row = spans[middle * 3]
      if (row < y || (row === y && spans[middle * 3 + 2] <= x)) low = middle + 1
      else high = middle
    }
    return low * 3
  }

  private measure(): Rect {
    const { spans } = this
    if (this.isEmpty) return { x: 0, y: 0, width: 0, height: 0 }
    const [y] = spans
    let [, left, right] = spans
    for (let at = 3; at < spans.length; at += 3) {
      left = Math.min(left, spans[at + 1])
      right = Math.max(right, spans[at + 2])
    }
    return { x: left, y, width: right - left, height: spans[spans.length - 3] - y + 1 }
  }
}

/** Collects spans that come sorted by row and then by left end. They may overlap or be empty. */
export class RegionBuilder {
  private spans = new Int32Array(48)
  private length = 0

  add(y: number, left: number, right: number): void {
    if (left >= right) return
    const last = this.length - 3
    if (last >= 0 && this.spans[last] === y && left <= this.spans[last + 2]) {
      this.spans[last + 2] = Math.max(this.spans[last + 2], right)
      return
    }
    this.spans = withRoom(this.spans, this.length + 3)
    this.spans[this.length++] = y
    this.spans[this.length++] = left
    this.spans[this.length++] = right
  }

  finish(): Region {
    return new Region(this.spans.slice(0, this.length))
  }
}

// A region's edges are the ends of its spans in reading order, so an even edge enters it.
const edgeRow = ({ spans }: Region, edge: number) => spans[(edge >> 1) * 3] ?? Infinity
const edgeColumn = ({ spans }: Region, edge: number) => spans[(edge >> 1) * 3 + 1 + (edge & 1)]

/** Sweeps the edges of both regions, and keeps each stretch between two that `keeps` wants. */
function combine(a: Region, b: Region, keeps: (inA: boolean, inB: boolean) => boolean): Region {
  const builder = new RegionBuilder()
  const edgeCount = ((a.spans.length + b.spans.length) / 3) * 2
  let edgeA = 0
  let edgeB = 0
  let lastColumn = 0
  while (edgeA + edgeB < edgeCount) {
    const rowA = edgeRow(a, edgeA)
    const rowB = edgeRow(b, edgeB)
    const isANext = rowA === rowB ? edgeColumn(a, edgeA) <= edgeColumn(b, edgeB) : rowA < rowB
    const column = isANext ? edgeColumn(a, edgeA) : edgeColumn(b, edgeB)
    if (keeps(edgeA % 2 === 1, edgeB % 2 === 1)) {
      builder.add(isANext ? rowA : rowB, lastColumn, column)
    }
    lastColumn = column
    if (isANext) edgeA++
    else edgeB++
  }
  return builder.finish()
}
