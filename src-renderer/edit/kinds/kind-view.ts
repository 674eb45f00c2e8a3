import type { AnyValues } from '#core/level/thing'
import type { Component } from 'vue'

/** A ready-made thing. One with a picture becomes a type of the level when it is first placed. */
export type Preset = readonly [name: string, picture: string, values?: AnyValues]

/** How the editor presents a kind of thing. Its caption is `describeThing`, which exports share. */
export interface KindView {
  readonly icon: Component
  /** Chooses its tool. */
  readonly key?: string
  /** Its heading in the palette, if it shares one. */
  readonly group?: string
  /** What the palette offers. */
  readonly presets: readonly Preset[]
}
