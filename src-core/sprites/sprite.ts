import { solid, type Shape } from './figure'
import type { KeyStyle } from './keys'
import type { Label } from './label'
import type { SignalStyle } from './signals'
import type { Theme } from './themes'

/** What differs between two things that have one sprite. */
export interface Pose {
  /** Pulled, pressed, lit or sold out. */
  readonly isOn: boolean
  /** The name of the signal that it sends, and of the one that it hears. */
  readonly sends: string
  readonly hears: string
  /** A step's letter, or empty. */
  readonly facing: string
  /** The id of an item's sprite. */
  readonly ware: string
  /** For a cell of an area: where the area ends, as `edgesOf` has it, and which of a few looks. */
  readonly edges: number
  readonly variant: number
  readonly theme: Theme
}

export interface Dress extends Pose {
  /** A hero's own color. */
  readonly tint: string
  readonly key: KeyStyle
  readonly signal: SignalStyle | null
}

export interface Sprite {
  readonly label: string
  /** Whether it shows its key's color and emblem itself, and likewise its signal's. */
  readonly showsKey?: true
  readonly showsSignal?: true
  /** Besides its id, the words in a name that call for it. */
  readonly words?: string
  /** Of an area in small cells, if not its kind's. */
  readonly color?: string
  draw(dress: Dress): Shape[]
}

/** A level file names these ids, so none is ever renamed, or used by two kinds. */
export type Sprites = Record<string, Sprite>

/** What has become of a thing, at the start or in a run. */
export interface Situation {
  readonly state: number
  readonly isOn: boolean
  /** The thing of a level's list that lies on the cell where it is. */
  under<Other>(list: string): Other | undefined
}

/** How a kind of thing looks. */
export interface Art<Thing = object> {
  /** The first is the default. */
  readonly sprites: Sprites
  /** For small cells: a shape that differs from the others' in a few pixels, as color is not enough. */
  mark(color: string, facing: string): Shape[]
  /** Of the mark, and of a cell too small even for that. */
  readonly color: string
  /** Of two things on a cell, the higher is drawn over the lower. */
  readonly height: number
  /** Those side by side are drawn as one. */
  readonly isArea?: true
  /** Its sprites differ by the look, though it has no `pose`. */
  readonly isThemed?: true
  /** How it goes and, backward, comes. Others fade. */
  readonly leaves?: 'rising' | 'sinking'

  /** The sprite of one without a picture, or '' for the default. `named` is what its name calls for. */
  usual?(thing: Thing, named: string, theme: Theme): string
  pose?(thing: Thing, situation: Situation): Partial<Pose>
  /** The one number that says most about it. */
  label?(thing: Thing, state: number): Label | undefined
  /** What stays on the floor while it is absent. */
  trace?(dress: Dress): Shape[]
  /** Whether a published game leaves it out. */
  isSecret?(thing: Thing): boolean
}

export const solidMark = (path: string) => (color: string) => [solid(path, color, 2.5)]
