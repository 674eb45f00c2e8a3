// Finds the cells of a picture from where its walls begin and end.

/** A picture reduced to 1 for wall and 0 for floor. */
export interface Mask {
  width: number
  height: number
  walls: Uint8Array
}

/** Along each axis, where the cells begin, and last where they end. */
export interface Lattice {
  columns: number[]
  rows: number[]
}

const FEWEST_RUNS = 5
const LEAST_AGREEMENT = 0.9

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))
const gapsOf = (edges: readonly number[]) => edges.slice(1).map((edge, at) => edge - edges[at])
const median = (values: readonly number[]) => [...values].sort((a, b) => a - b)[values.length >> 1]

/** A cell size that fits exactly, or else a lattice that fits the main lines. */
export function findCells(mask: Mask): number | Lattice {
  const { across, down } = countEdges(mask)
  const edgesOf = (counts: Uint32Array) => [...counts.keys()].filter((at) => counts[at] > 0)
  const stepAcross = edgesOf(across).reduce(gcd, mask.width)
  const stepDown = edgesOf(down).reduce(gcd, mask.height)
  const isBlank = stepAcross === mask.width && stepDown === mask.height
  const size = isBlank ? 1 : gcd(stepAcross, stepDown)
  const isSquare = size > 1 && size === Math.min(stepAcross, stepDown)

  for (const fit of isSquare ? [fitThinWalls] : [fitThinWalls, fitEvenCells]) {
    for (const pick of [edgesOf, strongEdges]) {
      const columns = fit(pick(across), mask.width)
      const rows = columns && fit(pick(down), mask.height)
      if (columns && rows && agreement(mask, columns, rows) >= LEAST_AGREEMENT)
        return { columns, rows }
    }
  }
  return size
}

/** For each line between two columns, and two rows, how many of its pixels differ across it. */
function countEdges({ width, height, walls }: Mask) {
  const [across, down] = [new Uint32Array(width), new Uint32Array(height)]
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0) across[x] += walls[at] ^ walls[at - 1]
      if (y > 0) down[y] += walls[at] ^ walls[at - width]
    }
  }
  return { across, down }
}

/** Without those of arrows, lettering and blur. */
function strongEdges(counts: Uint32Array): number[] {
  const strongest = counts.reduce((most, count) => Math.max(most, count), 0)
  const isBlur = (at: number) => Math.max(counts[at - 1] ?? 0, counts[at + 1] ?? 0) > 3 * counts[at]
  return [...counts.keys()].filter((at) => counts[at] > strongest / 12 && !isBlur(at))
}

/** Narrow and wide runs by turns: each is a cell. An outer wall may touch the picture's side. */
function fitThinWalls(edges: number[], length: number): number[] | null {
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
function fitEvenCells(edges: number[], length: number): number[] | null {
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

/** How much of the picture's walls the lattice gives back, from 0 to 1. */
function agreement({ width, height, walls }: Mask, columns: number[], rows: number[]): number {
  const centerFor = (bounds: number[], length: number) => {
    const centers = new Int32Array(length).fill(-1)
    centersOf(bounds).forEach((center, cell) =>
      centers.fill(center, bounds[cell], bounds[cell + 1]),
    )
    return centers
  }
  const [centerX, centerY] = [centerFor(columns, width), centerFor(rows, height)]
  let [both, either] = [0, 0]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const read = centerX[x] < 0 || centerY[y] < 0 ? 0 : walls[centerY[y] * width + centerX[x]]
      both += read & walls[y * width + x]
      either += read | walls[y * width + x]
    }
  }
  return both / either
}
