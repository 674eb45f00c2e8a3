export const SECONDS_A_LEVEL = 6
const MOST_USUAL_SECONDS = 60

export const usualSeconds = (levels: number): number =>
  Math.min(MOST_USUAL_SECONDS, SECONDS_A_LEVEL * levels)
