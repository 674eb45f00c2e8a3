import { EXIT, PORTAL } from '../state/tiles'
import { LOOT, SEEN, TRIED } from './memory'

// What an explorer heads for, the best first.
export const [TO_LOOT, TO_EXIT, TO_UNSEEN, TO_NEW_PORTAL, TO_NOTHING] = [0, 1, 2, 3, 4]

/** Of a cell as it is remembered. */
export function goalIn(known: number): number {
  if (!(known & SEEN)) return TO_UNSEEN
  if (known & PORTAL && !(known & TRIED)) return TO_NEW_PORTAL
  return known & LOOT ? TO_LOOT : known & EXIT ? TO_EXIT : TO_NOTHING
}
