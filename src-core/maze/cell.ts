export interface Position {
  readonly x: number
  readonly y: number
}

export const isSameCell = (a: Position, b: Position): boolean => a.x === b.x && a.y === b.y

export const offset = ({ x, y }: Position, by: Position): Position => ({ x: x + by.x, y: y + by.y })

/** As if there were no walls. */
export const stepsApart = (a: Position, b: Position): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y)

export const cellName = ({ x, y }: Position): string => `(${x}, ${y})`

/** One square of a maze. `x` is the column and `y` the row, from the top left. */
export class Cell {
  constructor(
    public x: number,
    public y: number,
    public open = true,
  ) {}

  toString(): string {
    return `${cellName(this)} ${this.open ? 'open' : 'closed'}`
  }
}
