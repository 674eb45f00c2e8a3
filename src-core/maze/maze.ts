import { LIMITS, refuse, wholeNumberProblem } from '../limits'
import { Cell, type Position } from './cell'
import { DIRECTIONS } from './directions'

export const CLOSED = 0
export const OPEN = 1

const DIGIT_ZERO = 48

/** A grid of open and closed cells. */
export class Maze {
  /** Row after row: 1 is open, 0 is closed. */
  readonly cells: Uint8Array

  /** All open, unless `cells` gives `height` strings of `width` digits, or an array to adopt. */
  constructor(
    readonly width: number,
    readonly height: number,
    cells?: readonly string[] | Uint8Array,
  ) {
    refuse(wholeNumberProblem('the width', width, LIMITS.side))
    refuse(wholeNumberProblem('the height', height, LIMITS.side))
    if (!cells) this.cells = new Uint8Array(width * height).fill(OPEN)
    else this.cells = cells instanceof Uint8Array ? cells : parseRows(width, height, cells)
    if (this.cells.length !== width * height) {
      refuse(`there are ${this.cells.length} cells; ${width} × ${height} needs ${width * height}`)
    }
    if (this.cells === cells && !isAllBits(cells)) {
      const index = cells.findIndex((cell) => cell > OPEN)
      refuse(cellProblem(this.positionOf(index), cells[index]))
    }
  }

  contains(x: number, y: number): boolean {
    const whole = Number.isInteger(x) && Number.isInteger(y)
    return whole && x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  /** Where (x, y) is in `cells`. Throws a RangeError for a position outside the maze. */
  indexOf(x: number, y: number): number {
    if (this.contains(x, y)) return y * this.width + x
    throw new RangeError(`(${x}, ${y}) is outside the ${this.width} × ${this.height} maze`)
  }

  positionOf(index: number): Position {
    return { x: index % this.width, y: Math.floor(index / this.width) }
  }

  /** False outside the maze. */
  isOpen(x: number, y: number): boolean {
    return this.contains(x, y) && this.cells[y * this.width + x] === OPEN
  }

  /** A live view: setting its `open` changes this maze, and it cannot be moved. */
  cell(x: number, y: number): Cell {
    const index = this.indexOf(x, y)
    const pinned = (value: number): PropertyDescriptor => ({
      get: () => value,
      set: () => {
        throw new TypeError('a cell of a maze cannot be moved')
      },
    })
    return Object.defineProperties(new Cell(x, y), {
      x: pinned(x),
      y: pinned(y),
      open: {
        get: () => this.cells[index] === OPEN,
        set: (open: boolean) => (this.cells[index] = open ? OPEN : CLOSED),
      },
    })
  }

  setCell(cell: Cell): void {
    this.cells[this.indexOf(cell.x, cell.y)] = cell.open ? OPEN : CLOSED
  }

  /** The open neighbors of a cell, open or closed itself: up, left, right, down. */
  moves(x: number, y: number): Cell[] {
    this.indexOf(x, y)
    return DIRECTIONS.filter(({ dx, dy }) => this.isOpen(x + dx, y + dy)).map(({ dx, dy }) =>
      this.cell(x + dx, y + dy),
    )
  }

  clone(): Maze {
    return new Maze(this.width, this.height, this.cells.slice())
  }

  /** One string of digits a row. */
  rows(): string[] {
    const digits = new Uint8Array(this.width)
    const decoder = new TextDecoder()
    return Array.from({ length: this.height }, (_, y) => {
      for (let x = 0; x < this.width; x++) digits[x] = DIGIT_ZERO + this.cells[y * this.width + x]
      return decoder.decode(digits)
    })
  }

  toString(): string {
    return this.rows().join('\n')
  }
}

const cellProblem = ({ x, y }: Position, value: string | number) =>
  `cell (${x}, ${y}) is ${JSON.stringify(value)}; it must be 1 (open) or 0 (closed)`

/** Four cells at a time, since every copy of a level comes through here. */
function isAllBits(cells: Uint8Array): boolean {
  const { buffer, byteOffset, length } = cells
  const words = new DataView(buffer, byteOffset, length)
  let [bits, at] = [0, 0]
  for (; at + 4 <= length; at += 4) bits |= words.getInt32(at, true)
  for (; at < length; at++) bits |= cells[at]
  return (bits & ~0x01010101) === 0
}

function parseRows(width: number, height: number, rows: readonly string[]): Uint8Array {
  if (rows.length !== height) refuse(`there are ${rows.length} rows; the height is ${height}`)
  const cells = new Uint8Array(width * height)
  rows.forEach((row, y) => {
    if (row.length !== width) refuse(`row ${y} has ${row.length} cells; the width is ${width}`)
    for (let x = 0; x < width; x++) {
      const digit = row.charCodeAt(x) - DIGIT_ZERO
      if (digit !== OPEN && digit !== CLOSED) refuse(cellProblem({ x, y }, row[x]))
      cells[y * width + x] = digit
    }
  })
  return cells
}
