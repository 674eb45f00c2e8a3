// Finds the cells of a picture from where its walls begin and end.
import { LIMITS } from '../../limits'
import { gcd } from '../gcd'
import { cellsOn, middleOf, squareLattice, stripsBetween } from './lattice'
import type { Lattice, Mask, Strip } from './lattice'
import { findPitches, placesOf, stripsOnBeat, type Edges } from './rhythm'

export interface Cells extends Lattice {
  /** `none`: no grid was found, and each pixel is a cell. */
  grid: 'none' | 'exact' | 'rough' | 'given'
  /** Whether the picture ends within a cell. */
  hasMargin?: boolean
}

/** In pixels, from one edge to the next. Mazes of a pixel a cell have about 3. */
const LONGEST_MEAN_RUN = 5
const FEWEST_TELLING_EDGES = 4
const FEWEST_SMALL_CELLS = 9
const FEWEST_BLURRED_PIXELS = 48
/** Of the places where a thin wall could stand, at least this share has one, and has none. */
const LEAST_VARIETY = 0.03

/** Null if no grid is found, and the pixels are too many to be cells. */
export function findCells(mask: Mask): Cells | null {
  const axes = countEdges(mask)
  const [across, down] = axes.map(placesOf)
  const [columns, rows] = [smallCells(across, mask.width), smallCells(down, mask.height)]
  if (columns && rows) return { columns, rows, grid: 'rough' }

  const size = [...across, ...down].reduce(gcd, gcd(mask.width, mask.height))
  // A margin of 10 around cells of 16 is divided by 2, but nothing is that narrow.
  const isExact =
    size > 1
      ? across.length + down.length > 0 && [across, down].some((places) => hasRunOf(size, places))
      : axes.every((edges) => isPixelMaze(mask, edges))
  const rough = isExact && size === 1 ? null : cellsOnBeat(mask, axes)
  // A small picture has so few edges that many keep some beat by chance.
  const isDoubtful = isExact || Math.max(mask.width, mask.height) < FEWEST_BLURRED_PIXELS
  const isTrusted = rough && (!isDoubtful || hasEveryEdge(rough, across, down))
  if (isTrusted && (!isExact || isUneven(rough, size))) return rough
  if (isExact) return { ...squareLattice(mask, size), grid: 'exact' }
  if (size > 1 && across.length + down.length > 0)
    return { ...squareLattice(mask, size), grid: 'rough' }
  if (Math.max(mask.width, mask.height) > LIMITS.side.max) return null
  return { ...squareLattice(mask, 1), grid: 'none' }
}

function countEdges({ width, height, walls }: Mask): Edges[] {
  const [across, down] = [width, height].map((length): Edges => [
    new Uint32Array(length),
    new Uint32Array(length),
  ])
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0 && walls[at] !== walls[at - 1]) across[walls[at - 1]][x]++
      if (y > 0 && walls[at] !== walls[at - width]) down[walls[at - width]][y]++
    }
  }
  return [across, down]
}

/** Cells of one pixel, enlarged a little: some lines are a pixel wider, evenly spread. */
function smallCells(places: number[], length: number): Strip[] | null {
  const bounds = [0, ...places, length]
  const size = length / (bounds.length - 1)
  const wider = length % (bounds.length - 1)
  const isEven = bounds.every((bound, cell) => Math.abs(bound - cell * size) < 1)
  const isSmall = size < 2 ? wider > 2 : size < 2.5 && wider > 0 && !hasRunOf(1, bounds)
  const fits = bounds.length > FEWEST_SMALL_CELLS && isSmall && isEven
  return fits ? stripsBetween(bounds) : null
}

const hasRunOf = (size: number, places: readonly number[]): boolean =>
  places.length < FEWEST_TELLING_EDGES ||
  places.some((place, at) => place - places[at - 1] === size)

/** Edges are close together, and hardly a line repeats the one before it. */
function isPixelMaze({ walls }: Mask, edges: Edges): boolean {
  const count = edges[0].reduce((sum, begins, at) => sum + begins + edges[1][at], 0)
  const isDense = count * LONGEST_MEAN_RUN >= walls.length
  return isDense && placesOf(edges).length >= 0.9 * edges[0].length - 2
}

const hasEveryEdge = ({ columns, rows }: Lattice, ...places: number[][]): boolean =>
  [columns, rows].every((strips, axis) => {
    const bounds = new Set(strips.flatMap(({ start, end }) => [start, end]))
    return places[axis].every((place) => bounds.has(place))
  })

/** Thin and wide strips by turns, rather than squares of `size`. */
const isUneven = ({ columns, rows }: Lattice, size: number): boolean =>
  [columns, rows].every(
    (strips) =>
      strips.some(({ thin }) => thin) &&
      strips.slice(1, -1).some(({ start, end }) => end - start > Math.max(size, 2)),
  )

function cellsOnBeat(mask: Mask, axes: Edges[]): Cells | null {
  const pitches = findPitches(axes)
  if (!pitches) return null
  const lengths = [mask.width, mask.height]
  let strips = stripsOnBeat(axes, pitches)
  const inPicture = () => strips.map((some, axis) => within(some, lengths[axis]))
  if (!areThinOnesCells(mask, inPicture())) {
    strips = strips.map((some) => stripsBetween(some.filter(({ thin }) => thin).map(middleOf)))
  }
  const isCutAt = (side: number, { start, end }: Strip) =>
    Math.min(side - start, end - side) > 1 + (end - start) / 8
  const hasMargin = strips.some((some, axis) =>
    some.some((strip) => isCutAt(0, strip) || isCutAt(lengths[axis], strip)),
  )
  const [columns, rows] = inPicture()
  return columns.length > 0 && rows.length > 0 ? { columns, rows, grid: 'rough', hasMargin } : null
}

/** Those that lie mostly in the picture, cut to it. */
const within = (strips: Strip[], length: number): Strip[] =>
  strips.flatMap(({ start, end, thin }) => {
    const strip = { start: Math.max(0, start), end: Math.min(length, end), thin }
    return 2 * (strip.end - strip.start) >= Math.max(1, end - start) ? strip : []
  })

/** Thin walls stand between some free cells and not others. Ruled lines and soft edges do not. */
function areThinOnesCells(mask: Mask, [columns, rows]: Strip[][]): boolean {
  const { width, walls } = cellsOn(mask, { columns, rows })
  let [places, inked] = [0, 0]
  const count = (cell: number, step: number, ink?: number) => {
    if (ink === undefined || walls[cell - step] === ink || walls[cell + step] === ink) return
    places++
    inked += Number(walls[cell] === ink)
  }
  for (let y = 1; y < rows.length - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (!rows[y].thin) count(y * width + x, 1, columns[x].thin?.ink)
      if (!columns[x].thin) count(y * width + x, width, rows[y].thin?.ink)
    }
  }
  return Math.min(inked, places - inked) > LEAST_VARIETY * places
}
