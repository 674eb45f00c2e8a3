import type { Range } from '../../limits'
import type { Position } from '../../maze/cell'
import type { ThingKind } from '../../mechanics/kinds'
import type { Meaning } from '../legend/meanings'
import type { Holder } from './map-object'

export interface NumberOrigin {
  /** `field` is an LDtk field's default, and `project` is mazewright.json. */
  from: Holder['from'] | 'project'
  property?: string
  /** What the other editor allows. */
  range?: Partial<Range>
}

/** What became of one of a map's objects. It is plain data. */
export interface ObjectReading extends Position {
  name: string
  /** The label that tells what it is: its key in `things`. */
  type: string
  id?: string
  layer: string
  /** The link to its file, if that is not the one that was opened. */
  file?: string
  line: number
  /** Undefined if nothing tells. */
  meaning?: Meaning
  /** The things that it became, by their places in one of the level's lists. */
  list?: ThingKind | 'gold'
  indexes: number[]
  /** By field, or `amount` for gold. One that is not here is Mazewright's usual value. */
  numbers: Record<string, NumberOrigin>
  /** The names of its properties that hold a number. */
  numberProperties: string[]
  /** Whether its file can take another place for it. */
  canMove: boolean
  /** Why a thing could not stand there, such as "in a wall". */
  unplaced?: string
  /** What could not be taken as the file has it. */
  doubts: string[]
}
