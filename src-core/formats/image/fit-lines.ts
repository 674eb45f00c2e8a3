// Along one axis of a picture, each of these fits cells to the edges where walls begin and end.

/** Gives where the cells begin, and last where they end; null if the edges are not of its kind. */
type Fit = (edges: number[], length: number) => number[] | null

const FEWEST_RUNS = 5
const FEWEST_SMALL_CELLS = 9
const LEAST_RHYTHM = 0.6
/** In pixels. The search for a rhythm takes time in the square of it. */
const LONGEST_RHYTHM = 8192

const gapsOf = (edges: readonly number[]) => edges.slice(1).map((edge, at) => edge - edges[at])
const median = (values: readonly number[]) => [...values].sort((a, b) => a - b)[values.length >> 1]

/** Narrow and wide runs by turns: each is a cell. An outer wall may touch the picture's side. */
export const fitThinWalls: Fit = (edges, length) => {
  const tries = [edges, [0, ...edges, length], [0, ...edges], [...edges, length]]
  const fits = (bounds: number[]) => {
    const runs = gapsOf(bounds)
    if (runs.length < FEWEST_RUNS || runs.length % 2 === 0) return false
    const [wall, passage] = [0, 1].map((turn) => median(runs.filter((_, at) => at % 2 === turn)))
    const isLike = (run: number, usual: number) =>
      Math.abs(run - usual) <= (passage > 5 ? 1 + usual / 8 : 0)
    return (
      passage > 2 &&
      passage >= 1.5 * wall &&
      runs.every((run, at) => isLike(run, at % 2 ? passage : wall))
    )
  }
  return tries.find(fits) ?? null
}

/** Cells that were stretched, or scaled by a fraction, or that have a margin. */
export const fitEvenCells: Fit = (edges, length) => {
  const runs = gapsOf(edges)
  const shortest = runs.reduce((least, run) => Math.min(least, run), Infinity)
  if (runs.length < FEWEST_RUNS - 2 || shortest < 2) return null
  const singles = runs.filter((run) => run <= shortest + (shortest > 2 ? 1 + shortest / 8 : 1))
  const size = singles.reduce((sum, run) => sum + run) / singles.length
  const isWhole = (run: number) =>
    Math.abs(run - size * Math.round(run / size)) <= Math.min(1.5, size / 3)
  if (!runs.every(isWhole)) return null
  // What lies outside the outermost edges is cells too, if it is as wide as one; else a margin.
  const isOneCell = (run: number) => Math.abs(run - size) <= 1
  const bounds = [
    ...(isOneCell(edges[0]) ? [0] : []),
    ...edges,
    ...(isOneCell(length - edges[edges.length - 1]) ? [length] : []),
  ]
  const cells = gapsOf(bounds).flatMap((run, at) => {
    const count = Math.round(run / size)
    return Array.from({ length: count }, (_, cell) => bounds[at] + Math.round((cell * run) / count))
  })
  return [...cells, bounds[bounds.length - 1]]
}

export const centersOf = (bounds: readonly number[]): number[] =>
  gapsOf(bounds).map((gap, at) => bounds[at] + (gap >> 1))

/** Cells of one pixel, enlarged by less than two: some lines are doubled, evenly spread. */
export const fitSmallCells: Fit = (edges, length) => {
  const bounds = [0, ...edges, length]
  const size = length / (bounds.length - 1)
  const doubled = length - (bounds.length - 1)
  const isEven = bounds.every((bound, cell) => Math.abs(bound - cell * size) < 1)
  return bounds.length > FEWEST_SMALL_CELLS && doubled > 2 && size < 2 && isEven ? bounds : null
}

/**
 * For blurred or ruled cells, whose edges only gather near the true lines: the fewest equal cells
 * from `start` to `end` that they keep time with.
 * @param counts For each line, how many pixels have an edge there.
 */
export function fitRhythm(counts: Uint32Array, start: number, end: number): number[] | null {
  const length = end - start
  const total = counts.reduce((sum, count) => sum + count, 0)
  if (length > LONGEST_RHYTHM || total === 0) return null
  for (let cells = FEWEST_RUNS; cells <= length / 3; cells++) {
    const size = length / cells
    let rhythm = 0
    for (let at = 0; at <= length; at++) {
      rhythm += (counts[start + at] ?? 0) * Math.cos((2 * Math.PI * at) / size)
    }
    if (rhythm < LEAST_RHYTHM * total) continue
    return Array.from({ length: cells + 1 }, (_, cell) => start + Math.round(cell * size))
  }
  return null
}
