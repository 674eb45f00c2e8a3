import type { Properties } from '../../level/thing'
import type { Range } from '../../limits'
import type { Position } from '../../maze/cell'
import type { Version } from '../../mechanics/fields'

/** What takes the place of some of a file's text, as `Source.text` has it. */
export interface TextEdit {
  /** The link to the file, if it is not the one that was opened. */
  file?: string
  start: number
  end: number
  text: string
}

/** Where an object's property is written. */
export type Holder =
  | { from: 'template' | 'tile' | 'class' | 'field' }
  | { from: 'object'; range?: Partial<Range>; set(value: number): TextEdit[] }

/** An object of Tiled or an entity of LDtk, before it is known where the level begins. */
export interface Labeled {
  name: string
  /** What may tell its kind, the most telling first: its class, its name, its layer's. */
  labels: string[]
  layer: string
  isHidden: boolean
  /** By which other objects refer to it. */
  id?: string
  /** The link to its file, if that is not the one that was opened. */
  file?: string
  line: number
  properties: Properties
  /** Those within its properties of a class, by paths such as `stats.damage`. */
  members?: Properties
  /** By property: the ids of the objects that it refers to. */
  references?: ReadonlyMap<string, readonly string[]>
  holderOf(property: string): Holder
}

/** The cell that it stands on and, unless it is a point, what it covers. */
export interface Placement extends Position {
  /** In cells and their fractions. */
  outline?: readonly Position[]
  /** Set where the outline is not closed. */
  isLine?: boolean
  /** By whole cells. Left out where its file cannot say that. */
  move?(by: Position): TextEdit[]
}

/** Who wrote the map: another program, or Mazewright with that version of its properties. */
export type Dialect = 'foreign' | Version

export const wordsOf = (label: string): string[] =>
  (label.slice(0, 200).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) =>
    word.toLowerCase(),
  )

export const cornersOf = (x: number, y: number, width: number, height: number): Position[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
]

/** A number as it was written, moved by whole pixels, with no more digits than it had. */
export const shifted = (written: string, by: number): string =>
  (Number(written) + by).toFixed(Math.min(20, /\.(\d*)/.exec(written)?.[1].length ?? 0))
