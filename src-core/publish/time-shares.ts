export const SECONDS_A_LEVEL = 6
const MOST_USUAL_SECONDS = 60
/** Even past the deadline, enough for a small level. */
const LEAST_SECONDS = 0.002

export const usualSeconds = (levels: number): number =>
  Math.min(MOST_USUAL_SECONDS, SECONDS_A_LEVEL * levels)

export const secondsUntil = (deadline: number): number =>
  Math.max(LEAST_SECONDS, (deadline - performance.now()) / 1000)

/** Shares out a time among levels in turn. Most need little, so each may take twice its share. */
export function shareSeconds(seconds: number, levels: number): () => number {
  const deadline = performance.now() + 1000 * seconds
  return () => (secondsUntil(deadline) * 2) / (1 + Math.max(1, levels--))
}
