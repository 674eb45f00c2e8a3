import type { EventType } from '../../mechanics/world'

/**
 * Hears what happens in an engine's runs, as it happens, at no cost to the turns in between. Health
 * changes only in events, so they give its whole course. The engine's state tells the turn.
 */
export interface Observer {
  /** A run begins, or goes back to before turn 0. */
  onStart?(): void

  /**
   * @param index The thing that was met, by its place in the level's list. For a clash it is the
   * winner, or −1, and for a signal its place among the board's wires.
   * @param amount The health that the hero lost to a monster or a trap, or gained by an item or
   * at a shop. For a push it is the block's new cell, and for a lever or signal 1 if it is now on.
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
