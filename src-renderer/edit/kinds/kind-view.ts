import { KEY_COLORS } from '#core/sprites/keys'
import type { AnyValues } from '#core/level/thing'
import { capitalize } from '#core/wording'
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

/** "Yellow key" and so on, for the commonest colors. */
export const coloredPresets = (noun: string): Preset[] =>
  KEY_COLORS.slice(0, 4).map((key) => [`${capitalize(key)} ${noun}`, '', { key }])
