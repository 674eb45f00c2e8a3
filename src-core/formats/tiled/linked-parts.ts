import { InputError } from '../../input-error'
import type { Properties } from '../../level/thing'
import { LinkedFiles } from '../linked-file'
import type { Source } from '../source'
import { XmlElement } from '../xml/xml-element'
import { TILE_BITS } from './tile-layer'
import type { TiledNode } from './tiled-node'
import { TmjNode } from './tmj-node'
import { TmxNode } from './tmx-node'

/** What a tile object takes from its tile. */
export interface Tile {
  className: string
  properties: Properties
  alignment?: string
}

interface Tileset {
  alignment?: string
  tiles: Map<number | undefined, TiledNode>
}

/** Tiled 1.9 called it `class`; releases before and since call it `type`. */
export const classOf = (node?: TiledNode): string => node?.text('type') || node?.text('class') || ''

const rootOf = (source: Source): TiledNode =>
  source.isJsonObject ? new TmjNode(source.json) : new TmxNode(XmlElement.parse(source.text))

/** A map's tilesets and templates, each read when an object first needs it. */
export class LinkedParts {
  readonly #files: LinkedFiles
  readonly #templates = new Map<string, TiledNode | undefined>()
  readonly #tilesets = new Map<TiledNode, Tileset>()
  readonly #tiles = new Map<number, Tile>()
  #references?: { first: number; node: TiledNode }[]

  constructor(
    private readonly source: Source,
    private readonly map: TiledNode,
  ) {
    this.#files = new LinkedFiles(source)
  }

  template(link: string): TiledNode | undefined {
    if (!this.#templates.has(link))
      this.#templates.set(link, this.#read('template', link)?.object())
    return this.#templates.get(link)
  }

  tile(gid: number): Tile {
    const id = gid & TILE_BITS
    const tile = this.#tiles.get(id) ?? this.#findTile(id)
    this.#tiles.set(id, tile)
    return tile
  }

  #findTile(id: number): Tile {
    this.#references ??= Array.from(this.map.list('tilesets'), (node) => ({
      first: node.number('firstgid') ?? 1,
      node,
    })).sort((a, b) => b.first - a.first)
    const reference = this.#references.find(({ first }) => first <= id)
    const tileset = reference && this.#tileset(reference.node)
    const tile = reference && tileset?.tiles.get(id - reference.first)
    return {
      className: classOf(tile),
      properties: tile?.properties() ?? new Map(),
      alignment: tileset?.alignment,
    }
  }

  #tileset(reference: TiledNode): Tileset {
    let tileset = this.#tilesets.get(reference)
    if (!tileset) {
      const link = reference.text('source')
      const node = link ? this.#read('tileset', link) : reference
      const tiles = Array.from(
        node?.list('tiles') ?? [],
        (tile) => [tile.number('id'), tile] as const,
      )
      tileset = { alignment: node?.text('objectalignment'), tiles: new Map(tiles) }
      this.#tilesets.set(reference, tileset)
    }
    return tileset
  }

  /** The walls need none of these, so a map opens without them. */
  #read(kind: 'tileset' | 'template', link: string): TiledNode | undefined {
    try {
      return this.#files.read(kind, link, rootOf)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.source.warn(`${error.message}; objects were read without it`)
      return undefined
    }
  }
}
