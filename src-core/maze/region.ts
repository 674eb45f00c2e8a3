import type { Position } from './cell'

export interface Rect extends Position {
  readonly width: number
  readonly height: number
}

/** The cells of row `y` from `left` up to, but not including, `right`. */
export type Span = readonly [y: number, left: number, right: number]

/**
 * A set of cells: a shape, a stroke or a selection. It is kept as spans, so it costs its outline
 * and not its area. Spans are sorted by row and then column, and never touch.
 */
export class Region {
  static readonly EMPTY = new Region(new Int32Array())

  /** @param spans Three numbers a span, already sorted and apart. */
  constructor(readonly spans: Int32Array) {}

  /** The spans may come in any order, and overlap. */
  static fromSpans(spans: Iterable<Span>): Region {
    const merged: number[] = []
    for (const [y, left, right] of [...spans].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      if (left >= right) continue
      const last = merged.length - 3
      if (last >= 0 && merged[last] === y && left <= merged[last + 2]) {
        merged[last + 2] = Math.max(merged[last + 2], right)
      } else merged.push(y, left, right)
    }
    return new Region(Int32Array.from(merged))
  }

  static fromRect({ x, y, width, height }: Rect): Region {
    return Region.fromSpans(Array.from({ length: height }, (_, row) => [y + row, x, x + width]))
  }

  static fromCells(cells: readonly Position[]): Region {
    return Region.fromSpans(cells.map(({ x, y }) => [y, x, x + 1]))
  }

  get isEmpty(): boolean {
    return this.spans.length === 0
  }

  forEachSpan(visit: (y: number, left: number, right: number) => void): void {
    const { spans } = this
    for (let at = 0; at < spans.length; at += 3) visit(spans[at], spans[at + 1], spans[at + 2])
  }
}
