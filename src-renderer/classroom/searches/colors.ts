/** Far apart in lightness as well as hue, since a projector washes colors out. */
const LIGHT = {
  backdrop: '#fbfbfc',
  floor: '#ffffff',
  wall: '#232936',
  visited: '#8ec5f5',
  onVisited: '#0b3563',
  frontier: '#ff9500',
  path: '#b3004b',
  /** Around the path and the marks, to part them from whatever they lie on. */
  casing: '#ffffff',
  ink: '#10131c',
  start: '#00693e',
  goal: '#5b21b6',
}

export type SearchColors = typeof LIGHT

const DARK: SearchColors = {
  backdrop: '#1e2128',
  floor: '#08090c',
  wall: '#7b8498',
  visited: '#17479a',
  onVisited: '#d5e7ff',
  frontier: '#ffab2e',
  path: '#fff75e',
  casing: '#08090c',
  ink: '#ffffff',
  start: '#5ff0b0',
  goal: '#e2c4ff',
}

export const searchColors = (isDark: boolean): SearchColors => (isDark ? DARK : LIGHT)
