import type { EventType } from '../events'

/**
 * Hears what happens in an engine's runs, as it happens, at no cost to the turns in between. Health
 * changes only in events, so they give its whole course. The engine's state tells the turn.
 */
export interface Observer {
  /** A run begins, or goes back to before turn 0. */
  onStart?(): void

  /**
   * @param index The monster, trap, item, door or portal, by its place in the level's list. For a
   * clash it is the winner, or −1.
   * @param amount The health that the hero lost to a monster or a trap, or gained by an item.
   */
  onEvent?(type: EventType, hero: number, index: number, amount: number): void

  /**
   * Whether `onEvent` is told of gold, which costs a batch more than all other events together.
   * Without it, a fight or a trap that the hero survives may be told late, with the state's `turn` set back.
   */
  readonly hearsGold?: boolean

  /** The cells for `onVisit`. */
  readonly watched?: Iterable<number>

  /** A hero is on a cell that some observer watches: after clashes, before it meets what is there. */
  onVisit?(hero: number, cell: number): void
}
