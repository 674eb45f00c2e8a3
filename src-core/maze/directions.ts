/** In the order of `Maze.moves`. A seed's run depends on this order. */
export const DIRECTIONS = [
  { name: 'up', letter: 'w', dx: 0, dy: -1 },
  { name: 'left', letter: 'a', dx: -1, dy: 0 },
  { name: 'right', letter: 'd', dx: 1, dy: 0 },
  { name: 'down', letter: 's', dx: 0, dy: 1 },
] as const

export type Direction = (typeof DIRECTIONS)[number]

/** Undefined for a wait. */
export const directionOf = (move: unknown): Direction | undefined =>
  DIRECTIONS.find(({ letter }) => letter === move)
