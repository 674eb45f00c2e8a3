// How a Tiled or LDtk map looks in its own editor. All of it is plain data, measured in its pixels.
import type { Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'
import { boxOf, chain, moved, type Matrix } from './matrix'

/** Red, green, blue and alpha, each color multiplied by the alpha. */
export interface Sheet {
  width: number
  height: number
  data: Uint8Array<ArrayBuffer>
}

/** A part of a sheet, and where it goes. */
export interface Stamp {
  sheet: Sheet
  part: Rect
  /** From the part's own corner. */
  matrix: Matrix
  /** What it covers there. */
  box: Rect
  opacity: number
}

/** Tiles in rows and columns, of which there may be millions. */
export interface Grid {
  /** In cells. */
  area: Rect
  cell: Position
  offset: Position
  /** For each cell, a key of `stamps`. */
  tiles: Uint32Array
  /** Each placed for the cell at (0, 0). */
  stamps: Map<number, Stamp>
  isLeftward: boolean
  isUpward: boolean
}

export type ArtLayer = Grid | Stamp[]

export interface MapArt {
  /** The picture that its editor would export. */
  bounds: Rect
  /** From the lowest. */
  layers: ArtLayer[]
  /** From the level's cells, unless no matrix can say that. */
  fromCells?: Matrix
  /** As CSS has it. */
  background?: string
  /** What could not be drawn. */
  problems: string[]
}

/** Where a level's cells lie in its map. */
export interface WallGrid {
  /** The map's cell where the level begins. */
  origin: Position
  /** In pixels. */
  offset: Position
  /** The side of a cell, where layers may differ in that. */
  size?: number
}

export interface ArtOptions {
  /** Leaves out objects and background pictures. */
  onlyTiles?: boolean
  grid?: WallGrid
}

export const stampOf = (sheet: Sheet, part: Rect, matrix: Matrix, opacity: number): Stamp => ({
  sheet,
  part,
  matrix,
  box: boxOf(matrix, { ...part, x: 0, y: 0 }),
  opacity,
})

export const stampAt = ({ sheet, part, matrix, opacity }: Stamp, ...steps: Matrix[]): Stamp =>
  stampOf(sheet, part, chain(matrix, ...steps), opacity)

/** Mirrors something of this size where it lies. */
export const flipped = (width: number, height: number, across: unknown, down: unknown): Matrix =>
  chain([across ? -1 : 1, 0, 0, down ? -1 : 1, 0, 0], moved(across ? width : 0, down ? height : 0))
