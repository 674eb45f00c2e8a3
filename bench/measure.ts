export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]
}

/** The CPU's milliseconds so far, which other programs disturb less than they do the clock. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export async function cpuTime(work: () => unknown): Promise<number> {
  const before = cpuNow()
  await work()
  return cpuNow() - before
}

/** The median milliseconds of `work`, after a round to warm up. */
export async function medianTime(work: () => unknown, rounds = 5): Promise<number> {
  const times: number[] = []
  for (let round = 0; round <= rounds; round++) {
    const start = performance.now()
    await work()
    if (round > 0) times.push(performance.now() - start)
  }
  return percentile(times, 0.5)
}

/**
 * The least CPU time that each of `works` takes. They take turns, so that a machine whose
 * speed drifts treats them alike.
 */
export async function bestTimes(works: (() => unknown)[], rounds = 7): Promise<number[]> {
  const best = works.map(() => Infinity)
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      best[index] = Math.min(best[index], await cpuTime(work))
    }
  }
  return best
}

export const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

export function report(measure: string, result: string): void {
  console.log(`${measure}: ${result}`)
}

export function reportRatio(
  measure: string,
  ratio: number,
  goal: { atLeast: number } | { atMost: number },
  detail: string,
): void {
  const [met, wanted] =
    'atLeast' in goal
      ? [ratio >= goal.atLeast, `at least ${goal.atLeast}×`]
      : [ratio <= goal.atMost, `at most ${goal.atMost}×`]
  report(measure, `${figure(ratio)}× (goal ${wanted}: ${met ? 'met' : 'MISSED'}; ${detail})`)
}
