import type { Position } from '../../maze/cell'

/** Why a level cannot be won. Gates, blocks and the like count as `locks`. */
export interface Reason {
  readonly cause: 'walls' | 'locks' | 'damage'
  /** A sentence, without its capital and period. */
  readonly message: string
  readonly place: Position | null
}

export const reason = (
  cause: Reason['cause'],
  message: string,
  place?: Position | null,
): Reason => ({
  cause,
  message,
  place: place ? { x: place.x, y: place.y } : null,
})
