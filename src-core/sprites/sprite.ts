import type { Shape } from './figure'
import type { KeyStyle } from './keys'

export interface Dress {
  /** A hero's own color. */
  readonly tint: string
  readonly key: KeyStyle
}

export interface Sprite {
  readonly label: string
  /** Whether it shows its key's color and emblem itself. */
  readonly showsKey?: true
  /** Besides its id, the words in a name that call for it. */
  readonly words?: string
  draw(dress: Dress): Shape[]
}

export type Sprites = Record<string, Sprite>
