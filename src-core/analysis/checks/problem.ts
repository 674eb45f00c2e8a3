import { formatCount } from '../../limits'
import type { Position } from '../../maze/cell'
import type { Reason } from '../solver/reason'

/** An error keeps a level from working as it was drawn; a warning may be by design. */
const SEVERITIES = {
  'hero-walled-in': 'error',
  'exit-unreachable': 'error',
  'exit-locked': 'error',
  'exit-deadly': 'error',
  'soft-lock': 'error',
  skippable: 'error',
  'game-unwinnable': 'error',
  stranded: 'warning',
  'no-heroes': 'warning',
  'hero-cut-off': 'warning',
  'hero-slain-at-start': 'warning',
  'heroes-together': 'warning',
  'monster-unreachable': 'warning',
  'monster-unbeatable': 'warning',
  'gold-unreachable': 'warning',
  'gold-deadly': 'warning',
  'item-unreachable': 'warning',
  'key-unused': 'warning',
  'door-keyless': 'warning',
  'door-bypassed': 'warning',
  'signal-unsent': 'warning',
  'signal-unheard': 'warning',
  'patrol-blocked': 'warning',
  'cannot-clear': 'warning',
  undecided: 'warning',
  'target-missed': 'warning',
} as const

export type ProblemKind = keyof typeof SEVERITIES

export interface Problem {
  readonly kind: ProblemKind
  readonly severity: 'error' | 'warning'
  readonly message: string
  /** Null for a problem of the whole level. */
  readonly place: Position | null
  /** Where the problem is that the level cannot be won: why. */
  readonly reason?: Reason
  /** For a soft lock or a skipped thing: the place of a hero in the level's list, and its moves. */
  readonly hero?: number
  readonly script?: string
  /** The seed of that play, where monsters wander or chase. */
  readonly seed?: number
}

/** Beyond this many of a kind, one more problem stands for the rest. */
export const MOST_OF_A_KIND = 100

export function problem(kind: ProblemKind, message: string, place?: Position): Problem {
  return {
    kind,
    severity: SEVERITIES[kind],
    message,
    place: place ? { x: place.x, y: place.y } : null,
  }
}

export const notChecked = (): Problem =>
  problem('undecided', 'the time ran out before it was checked')

export const ranOut = (whether: string): Problem =>
  problem('undecided', `the search reached its limit before it could tell whether ${whether}`)

/** For what would be an error, but holds only with this proviso. */
export const asWarning = (found: Problem, proviso: string): Problem => ({
  ...found,
  severity: 'warning',
  message: found.message + proviso,
})

export function problems<Thing extends Position>(
  kind: ProblemKind,
  things: readonly Thing[],
  describe: (thing: Thing) => string,
): Problem[] {
  const more = things.length - MOST_OF_A_KIND - 1
  return things.slice(0, MOST_OF_A_KIND + 1).map((thing, index) => {
    const rest =
      index === MOST_OF_A_KIND && more > 0 ? `, and ${formatCount(more)} more like it` : ''
    return problem(kind, describe(thing) + rest, thing)
  })
}
