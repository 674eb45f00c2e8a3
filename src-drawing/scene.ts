import type { Standing } from '#core/art/standing'
import type { AnyThing } from '#core/level/level'
import type { Label } from '#core/sprites/label'

/** How a run differs from the level at rest. Whatever moves is for the run's own layer to draw. */
export interface Scene extends Standing {
  /** Whether the gold of a cell, by its index, is gone. Asked often: keep it quick. */
  isCleared(index: number): boolean
  /** Whether a thing is not on its own cell: taken, unlocked, dead, or on the move. */
  hides(thing: AnyThing): boolean
  /** The monster that is on a cell now. */
  monsterAt?(x: number, y: number): AnyThing | undefined
  blockAt?(x: number, y: number): AnyThing | undefined
  /** In place of the editor's labels. */
  labelOf?(thing: AnyThing): Label | undefined
}
