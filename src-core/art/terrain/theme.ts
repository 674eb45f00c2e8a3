import type { Shape } from '../../sprites/figure'

/** A wall's open neighbors, as bits. A corner counts only between two closed sides. */
export const UP = 1
export const RIGHT = 2
export const DOWN = 4
export const LEFT = 8
export const [UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT] = [16, 32, 64, 128]

/** A cell's variant is below this. The first few are common, and the last are rare. */
export const VARIANTS = 6

export interface ThemeArt {
  /** For cells too small for more than a color. */
  readonly colors: { readonly wall: string; readonly floor: string }
  floor(variant: number): Shape[]
  /** It is drawn over the floor, and cut off at the cell's edge. */
  wall(open: number, variant: number): Shape[]
}
