import type { AnyThing } from '#core/level/level'

/** What part of a level the canvas shows: the cell coordinates at its center, and pixels a cell. */
export interface View {
  readonly x: number
  readonly y: number
  readonly zoom: number
}

/** A few characters in a corner of a figure. */
export interface Label {
  readonly text: string
  readonly tone: 'plain' | 'gold' | 'gain' | 'danger'
}

/** How a run differs from the level at rest. Whatever moves is for the run's own layer to draw. */
export interface Scene {
  /** Whether the gold of a cell, by its index, is gone. Asked often: keep it quick. */
  isCleared(index: number): boolean
  /** Whether a thing is not on its own cell: taken, unlocked, dead, or on the move. */
  hides(thing: AnyThing): boolean
  /** The monster that is on a cell now. */
  monsterAt?(x: number, y: number): AnyThing | undefined
  /** In place of the editor's labels. */
  readonly labelOf?: (thing: AnyThing) => Label | undefined
}
