import { reject, sizeProblem } from '../guards'

/** Pixels or cells: 1 for wall and 0 for floor. */
export interface Mask {
  width: number
  height: number
  walls: Uint8Array
}

/** A column or a row of cells, in pixels. */
export interface Strip {
  start: number
  end: number
  /** A thin strip has its `ink` wherever a pixel within `reach` of its middle has. */
  thin?: { ink: number; reach: number }
}

export interface Lattice {
  columns: Strip[]
  rows: Strip[]
}

export const middleOf = ({ start, end }: Strip): number => (start + end) >> 1

export const stripsBetween = (bounds: readonly number[]): Strip[] =>
  bounds.slice(1).map((end, at) => ({ start: bounds[at], end }))

/** As many cells of about `size` pixels as fill the picture. */
export function squareLattice(picture: { width: number; height: number }, size: number): Lattice {
  const count = (length: number) => Math.max(1, Math.round(length / size))
  reject(sizeProblem(count(picture.width), count(picture.height)))
  const strips = (length: number, steps = count(length)) =>
    stripsBetween(Array.from({ length: steps + 1 }, (_, at) => Math.round((at * length) / steps)))
  return { columns: strips(picture.width), rows: strips(picture.height) }
}

/** A line that is much thinner than the cells beside it may be a little off, or fade at its tip. */
export const thinLine = (ink: number, thickness: number, pitch: number): Strip['thin'] => ({
  ink,
  reach: 3 * thickness < pitch ? Math.floor((pitch - thickness) / 4) : 0,
})

/** For a size that the user gave. With thin walls, it is from one wall to the next. */
export function givenLattice(mask: Mask, size: number): Lattice {
  const thickness = outerWallThickness(mask)
  if (thickness === 0 || thickness >= size / 2) return squareLattice(mask, size)
  const inner = { width: mask.width - thickness, height: mask.height - thickness }
  const { columns, rows } = squareLattice(inner, size)
  const wallAt = (start: number) => ({
    start,
    end: start + thickness,
    thin: thinLine(1, thickness, size),
  })
  const withWalls = (strips: Strip[]) => [
    wallAt(0),
    ...strips.flatMap(({ start, end }) => [{ start: start + thickness, end }, wallAt(end)]),
  ]
  return { columns: withWalls(columns), rows: withWalls(rows) }
}

/** How far the wall reaches in from the left in the usual row. */
function outerWallThickness({ width, height, walls }: Mask): number {
  const reaches = Array.from({ length: height }, (_, y) => {
    const reach = walls.subarray(y * width, (y + 1) * width).indexOf(0)
    return reach < 0 ? width : reach
  })
  return reaches.sort((a, b) => a - b)[height >> 1]
}

function cellAt({ width, height, walls }: Mask, column: Strip, row: Strip): number {
  const [x, y] = [middleOf(column), middleOf(row)]
  const [across, down] = [column.thin?.reach ?? 0, row.thin?.reach ?? 0]
  const ink = (across > 0 ? column : row).thin?.ink ?? 1
  for (let top = Math.max(0, y - down); top <= y + down && top < height; top++) {
    for (let left = Math.max(0, x - across); left <= x + across && left < width; left++) {
      if (walls[top * width + left] === ink) return ink
    }
  }
  return 1 - ink
}

export function cellsOn(pixels: Mask, { columns, rows }: Lattice): Mask {
  const walls = new Uint8Array(columns.length * rows.length)
  let index = 0
  for (const row of rows) {
    const start = middleOf(row) * pixels.width
    for (const column of columns) {
      const isThin = row.thin ?? column.thin
      walls[index++] = isThin ? cellAt(pixels, column, row) : pixels.walls[start + middleOf(column)]
    }
  }
  return { width: columns.length, height: rows.length, walls }
}
