import type { Shape } from '../../sprites/figure'

/** A cell's variant is below this. The first few are common, and the last are rare. */
export const VARIANTS = 6

export interface ThemeArt {
  /** For cells too small for more than a color. */
  readonly colors: { readonly wall: string; readonly floor: string }
  floor(variant: number): Shape[]
  /** It is drawn over the floor, and cut off at the cell's edge. */
  wall(open: number, variant: number): Shape[]
}
