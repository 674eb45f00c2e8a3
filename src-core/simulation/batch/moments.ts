/** Columns of whole-number sums, kept exactly: what outgrows a double spills into a bigint. */
interface ExactSums {
  readonly small: Float64Array
  readonly spilled: Map<number, bigint>
}

/** For each column, the sums of its values, squares and cubes. No order of adding changes them. */
export interface Moments {
  readonly sums: ExactSums
  readonly squares: ExactSums
  readonly cubes: ExactSums
}

const LARGEST_EXACT_ROOT = 2 ** 26
const LARGEST_EXACT_CUBE_ROOT = 2 ** 17

export function newMoments(columns: number): Moments {
  const zeros = (): ExactSums => ({ small: new Float64Array(columns), spilled: new Map() })
  return { sums: zeros(), squares: zeros(), cubes: zeros() }
}

export function addValue({ sums, squares, cubes }: Moments, column: number, value: number): void {
  if (value === 0) return
  add(sums, column, value)
  if (value <= LARGEST_EXACT_ROOT) add(squares, column, value * value)
  else spill(squares, column, BigInt(value) ** 2n)
  if (value <= LARGEST_EXACT_CUBE_ROOT) add(cubes, column, value * value * value)
  else spill(cubes, column, BigInt(value) ** 3n)
}

export function mergeMoments(into: Moments, from: Moments): void {
  for (const part of ['sums', 'squares', 'cubes'] as const) {
    from[part].small.forEach((amount, column) => add(into[part], column, amount))
    from[part].spilled.forEach((amount, column) => spill(into[part], column, amount))
  }
}

/** The mean of a column's `count` values, their variance as a sample, and their third central moment. */
export function spreadOf(
  moments: Moments,
  column: number,
  count: number,
): { mean: number; variance: number; third: number } {
  const runs = BigInt(count)
  const sum = total(moments.sums, column)
  const squares = total(moments.squares, column)
  const spread = runs * squares - sum * sum
  const lean =
    runs * runs * total(moments.cubes, column) - 3n * runs * sum * squares + 2n * sum ** 3n
  return {
    mean: Number(sum) / count,
    variance: count > 1 ? Number(spread) / (count * (count - 1)) : 0,
    third: Number(lean) / count ** 3,
  }
}

function add(sums: ExactSums, column: number, amount: number): void {
  const sum = sums.small[column] + amount
  if (sum <= Number.MAX_SAFE_INTEGER) sums.small[column] = sum
  else {
    spill(sums, column, BigInt(sums.small[column]))
    sums.small[column] = amount
  }
}

function spill({ spilled }: ExactSums, column: number, amount: bigint): void {
  spilled.set(column, (spilled.get(column) ?? 0n) + amount)
}

const total = ({ small, spilled }: ExactSums, column: number): bigint =>
  BigInt(small[column]) + (spilled.get(column) ?? 0n)
