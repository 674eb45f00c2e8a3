export interface Position {
  readonly x: number
  readonly y: number
}

/** One square of a maze. `x` is the column and `y` the row, from the top left. */
export class Cell {
  constructor(
    public x: number,
    public y: number,
    public open = true,
  ) {}

  toString(): string {
    return `(${this.x}, ${this.y}) ${this.open ? 'open' : 'closed'}`
  }
}
