import { solid, type Shape } from './figure'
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

/** A level file names these ids, so none is ever renamed, or used by two kinds. */
export type Sprites = Record<string, Sprite>

/** How a kind of thing looks. */
export interface Art {
  /** The first is the default. */
  readonly sprites: Sprites
  /** For small cells: a shape that differs from the others' in a few pixels, as color is not enough. */
  mark(color: string): Shape[]
  /** Of the mark, and of a cell too small even for that. */
  readonly color: string
  /** Of two things on a cell, the higher is drawn over the lower. */
  readonly height: number
}

export const solidMark = (path: string) => (color: string) => [solid(path, color, 2.5)]
