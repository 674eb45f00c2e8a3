import type { Theme } from './themes'

/** What is built into a floor is of the look's own stone, and a hole shows its earth. */
export const MATERIALS: Record<Theme, { stone: string; earth: string }> = {
  plain: { stone: '#9aa2b5', earth: '#596076' },
  castle: { stone: '#9298ad', earth: '#7d705c' },
  cave: { stone: '#a08f8c', earth: '#6b4d42' },
  forest: { stone: '#a3ac9c', earth: '#7a5636' },
}

/** Of a switch that sends no signal. */
export const BRASS = '#e8b93e'
