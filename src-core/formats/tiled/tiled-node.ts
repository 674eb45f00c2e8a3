import type { InputError } from '../../input-error'
import type { Properties } from '../../level/thing'
import type { Position } from '../../maze/cell'
import type { TextEdit } from '../objects/map-object'

/** The four highest bits of a tile's number say how it is flipped. */
export const TILE_BITS = 0x0fffffff

export type LayerKind = 'tiles' | 'objects' | 'group' | 'image'

/** Tile numbers as the file has them. */
export interface TileData {
  encoding: 'csv' | 'base64' | 'xml'
  compression?: string
  text: string
}

export interface Form {
  form: 'ellipse' | 'polygon' | 'polyline'
  points?: Position[]
}

/** One of a node's properties, or a member of one. */
export interface PropertyNode {
  name: string
  json: string
  /** Whether it is the id of an object. */
  isReference: boolean
  /** Of a property that has members. */
  className?: string
  members: readonly PropertyNode[]
  set(value: number): TextEdit
}

/** Each value as JSON text. */
export const valuesIn = (nodes: readonly PropertyNode[]): Properties =>
  new Map(nodes.map(({ name, json }) => [name, json]))

/** A map, layer, object or other part of a Tiled file. TMX and JSON name their keys alike. */
export interface TiledNode {
  text(key: string): string | undefined
  number(key: string): number | undefined
  list(
    kind: 'layers' | 'objects' | 'tilesets' | 'tiles' | 'chunks' | 'animation',
  ): Iterable<TiledNode>
  /** Of a layer. */
  layerKind(): LayerKind
  /** Of a tile layer or a chunk. */
  tileData(): TileData
  /** A template's object or tileset, the collision shapes of a tile, or in TMX an image. */
  child(key: 'object' | 'tileset' | 'objectgroup' | 'tileoffset' | 'image'): TiledNode | undefined
  /** Of an object that is no rectangle, point or tile. */
  form(): Form | undefined
  propertyNodes(): PropertyNode[]
  /** Adds to a number that is 0 if it is left out. */
  shift(key: string, by: number): TextEdit
  /** Its place in the file's text. */
  readonly start: number
  error(problem: string): InputError
}
