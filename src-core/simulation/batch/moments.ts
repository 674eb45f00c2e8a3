/** Columns of whole-number sums, kept exactly: what outgrows a double spills into a bigint. */
interface ExactSums {
  readonly small: Float64Array
  readonly spilled: Map<number, bigint>
}

/** For each column, the sum of its values and of their squares. No order of adding changes them. */
export interface Moments {
  readonly sums: ExactSums
  readonly squares: ExactSums
}

const LARGEST_EXACT_ROOT = 2 ** 26

export function newMoments(columns: number): Moments {
  const zeros = (): ExactSums => ({ small: new Float64Array(columns), spilled: new Map() })
  return { sums: zeros(), squares: zeros() }
}

export function addValue({ sums, squares }: Moments, column: number, value: number): void {
  add(sums, column, value)
  if (value <= LARGEST_EXACT_ROOT) add(squares, column, value * value)
  else spill(squares, column, BigInt(value) ** 2n)
}

export function mergeMoments(into: Moments, from: Moments): void {
  for (const part of ['sums', 'squares'] as const) {
    from[part].small.forEach((amount, column) => add(into[part], column, amount))
    from[part].spilled.forEach((amount, column) => spill(into[part], column, amount))
  }
}

/** The mean of a column's `count` values, and their variance as a sample. */
export function meanAndVariance(
  { sums, squares }: Moments,
  column: number,
  count: number,
): { mean: number; variance: number } {
  const sum = total(sums, column)
  const spread = BigInt(count) * total(squares, column) - sum * sum
  const variance = count > 1 ? Number(spread) / (count * (count - 1)) : 0
  return { mean: Number(sum) / count, variance }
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
