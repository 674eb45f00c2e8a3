import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import type { Source } from './source'

export type FormatId =
  | 'level'
  | 'game'
  | 'maze'
  | 'terrain'
  | 'walk'
  | 'ascii'
  | 'puzzlescript'
  | 'movingai'
  | 'csv'
  | 'png'
  | 'svg'
  | 'tmx'
  | 'tmj'
  | 'ldtk'
  | 'xsb'
  | 'slc'

/** A level file or a game file, which says all there is to say of its levels. */
export const isOwnFormat = (id: string): boolean => id === 'level' || id === 'game'

export interface Format {
  readonly id: FormatId
  readonly label: string
  /** Without the dot. An export takes the first. */
  readonly extensions: readonly string[]
  readonly reader?: Reader
  readonly write?: (level: Level, target: Target) => Uint8Array<ArrayBuffer>
}

export interface Reader {
  /** Whether the content is meant as this format. It may still have faults. */
  recognizes(source: Source): boolean
  read(source: Source): Level
  /** Set where `read` applies `invert` itself, because what stands where depends on it. */
  readonly inverts?: boolean
}

export interface WriteOptions {
  /** Where the result will be saved. Companion files are named after it. */
  fileName?: string
  /** The file that the level was read from. A name that only repeats it is no loss. */
  readFrom?: string
  /** PNG and SVG: the cells of a path to draw, in order. */
  solution?: readonly Position[]
  /** PNG and SVG: red, green, blue and alpha for each cell, laid over the floor. */
  overlay?: Uint8Array | Uint8ClampedArray
  /** PNG and SVG: pixels a cell. By default it suits a printed page. */
  cellSize?: number
  /** Tiled: the pixels to a side of a tile. */
  tileSize?: number
}

/** A file that belongs beside the written one, such as a map's tileset image. */
export interface Companion {
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

/** What a writer is asked for, and where it leaves all but the bytes. */
export interface Target extends WriteOptions {
  readonly warnings: string[]
  readonly companions: Companion[]
}
