import { LIMITS } from '../../limits'
import { reject, sizeProblem } from '../guards'
import type { Line } from '../text/lines'

/** One or two numbers above a grid: its size, in either order. */
export class SizeHeader {
  readonly lines: Line[] = []
  readonly sizes: number[] = []

  constructor(above: readonly Line[]) {
    for (const line of above) {
      const numbers = /\p{L}{2}/u.test(line.text) ? [] : (line.text.match(/\d+/g) ?? [])
      if (numbers.length === 0 || this.sizes.length + numbers.length > 2) continue
      this.lines.push(line)
      this.sizes.push(...numbers.map(Number))
    }
    const [first, second] = this.sizes
    if (Math.max(first, second) > 8 * LIMITS.side.max) {
      reject(sizeProblem(first, second), this.lines[0].number)
    }
  }

  fits(width: number, height: number): boolean {
    const [first, second] = this.sizes
    if (second === undefined) return first === width || first === height
    return (first === width && second === height) || (first === height && second === width)
  }

  /** The width that it gives a grid of this height, if any. */
  widthFor(height: number): number | undefined {
    const [first, second = first] = this.sizes
    return first === height ? second : second === height ? first : undefined
  }
}
