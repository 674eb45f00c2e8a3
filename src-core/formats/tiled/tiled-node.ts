import type { InputError } from '../../input-error'
import type { Properties } from '../../level/thing'

export type LayerKind = 'tiles' | 'objects' | 'group' | 'image'

/** Tile numbers as the file has them. */
export interface TileData {
  encoding: 'csv' | 'base64' | 'xml'
  compression?: string
  text: string
}

/** A map, layer, object or other part of a Tiled file. TMX and JSON name their keys alike. */
export interface TiledNode {
  text(key: string): string | undefined
  number(key: string): number | undefined
  list(kind: 'layers' | 'objects' | 'tilesets' | 'tiles' | 'chunks'): Iterable<TiledNode>
  /** Of a layer. */
  layerKind(): LayerKind
  /** Of a tile layer or a chunk. */
  tileData(): TileData
  /** Of a template. */
  object(): TiledNode | undefined
  /** Each value as JSON text. */
  properties(): Properties
  error(problem: string): InputError
}
