import { InvalidArgumentError, Option } from 'commander'
import { InputError } from '#core/input-error'
import { parseDecimal } from '#core/level/player'
import { describeRange, type Range } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { Maze } from '#core/maze/maze'
import type { Rect } from '#core/maze/region'

/** A parser for an option or an argument: digits only, and within `range` if there is one. */
export const wholeNumber =
  (range?: Range) =>
  (text: string): number => {
    // Adding zero turns -0 into 0.
    const value = /^[+-]?\d+$/.test(text) ? Number(text) + 0 : NaN
    if (range ? value >= range.min && value <= range.max : !Number.isNaN(value)) return value
    throw new InvalidArgumentError(
      `It must be a whole number${range ? `, ${describeRange(range)}` : ''}.`,
    )
  }

const SECONDS = { min: 0, max: 86_400 }

/** A parser for a time limit, which may have a fraction. */
export function seconds(text: string): number {
  const value = text.includes('%') ? NaN : parseDecimal(text.replace(/^\+/, ''))
  if (value <= SECONDS.max) return value
  throw new InvalidArgumentError(`It must be a number, ${describeRange(SECONDS)}.`)
}

/** What is left of a limit on the whole command, whose start-up counts. */
export const secondsLeftOf = (limit: number): number => Math.max(0, limit - process.uptime())

export function rect(text: string): Rect {
  const isFour = /^\d+(?:[ ,x]+\d+){3}$/.test(text.trim())
  const [x, y, width, height] = isFour ? text.match(/\d+/g)!.map(Number) : []
  if (width > 0 && height > 0) return { x, y, width, height }
  throw new InvalidArgumentError('It must be four whole numbers: X,Y,WIDTH,HEIGHT.')
}

export const jsonOption = (): Option => new Option('--json', 'print the result as JSON')

export function positionIn(maze: Maze, x: number, y: number): Position {
  if (maze.contains(x, y)) return { x, y }
  const bounds = `x must be 0 to ${maze.width - 1} and y 0 to ${maze.height - 1}`
  throw new InputError(`(${x}, ${y}) is outside the ${maze.width} × ${maze.height} maze; ${bounds}`)
}
