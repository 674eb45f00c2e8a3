import { InputError } from '../../input-error'
import { LinkedFiles } from '../linked-file'
import type { Source } from '../source'
import { take } from '../text/lines'
import { linkedNode } from './linked-node'
import { TILE_BITS, valuesIn, type PropertyNode, type TiledNode } from './tiled-node'
import { TmjNode } from './tmj-node'
import { TmxNode } from './tmx-node'

/** What a tile object takes from its tile. */
export interface Tile {
  className: string
  properties: readonly PropertyNode[]
  alignment?: string
}

const KIND_PROPERTY = /^(?:kind|type|class|category|entity)$/i

/** What its properties say that a thing is, as was usual before Tiled had classes. */
export const kindsIn = (properties: Iterable<[string, string]>): string[] =>
  [...properties]
    .filter(([key, json]) => KIND_PROPERTY.test(key) && json.startsWith('"'))
    .map(([, json]) => JSON.parse(json))

interface Template {
  object: TiledNode
  /** From the template's own tileset, which the map need not have. */
  tile?: Tile
  shows?: TilesetTile
}

export interface TilesetTile {
  tileset: Tileset
  id: number
}

interface Tileset {
  /** Undefined if its file is missing. */
  node?: TiledNode
  /** Of its file, as seen from the map. */
  folder: string
  alignment?: string
  tiles: Map<number | undefined, TiledNode>
}

const COLLIDES = /^(?:is_?)?(?:collides?|collidable|collision|solid|wall|blocked|blocking)$/i

/** Tiled 1.9 called it `class`; releases before and since call it `type`. */
export const classOf = (node?: TiledNode): string => node?.text('type') || node?.text('class') || ''

export const rootOf = (source: Source): TiledNode =>
  source.isJsonObject ? new TmjNode(source.json) : new TmxNode(source.xml)

/** A key of an object, or else of its template. */
export const numberOf = (object: TiledNode, template: Template | undefined, key: string): number =>
  object.number(key) ?? template?.object.number(key) ?? 0

export const isHidden = (object: TiledNode, template?: Template): boolean =>
  (object.text('visible') ?? template?.object.text('visible')) === '0'

/** A map's tilesets and templates, each read once. */
export class LinkedParts {
  readonly #files: LinkedFiles
  readonly #templates = new Map<string, Template | undefined>()
  readonly #tilesets = new Map<TiledNode | string, Tileset>()
  readonly #tiles = new Map<number, Tile>()
  #references?: { first: number; node: TiledNode }[]

  constructor(
    private readonly source: Source,
    private readonly map: TiledNode,
  ) {
    this.#files = new LinkedFiles(source)
  }

  templateOf(object: TiledNode): Template | undefined {
    const link = object.text('template')
    if (!link) return undefined
    if (!this.#templates.has(link)) this.#templates.set(link, this.#readTemplate(link))
    return this.#templates.get(link)
  }

  tile(gid: number): Tile {
    const id = gid & TILE_BITS
    let tile = this.#tiles.get(id)
    if (!tile) {
      tile = tileOf(this.locate(id))
      this.#tiles.set(id, tile)
    }
    return tile
  }

  locate(gid: number): TilesetTile | undefined {
    const id = gid & TILE_BITS
    const reference = this.#tilesetReferences.find(({ first }) => first <= id)
    return reference && { tileset: this.#tileset(reference.node), id: id - reference.first }
  }

  /** The tiles that have a collision shape, or a property such as `collides`. */
  collidingTiles(): Set<number> {
    const colliding = new Set<number>()
    for (const [id, tile] of this.#describedTiles()) {
      const marks = [...valuesIn(tile.propertyNodes())].filter(([key]) => COLLIDES.test(key))
      const hasShape = take(tile.child('objectgroup')?.list('objects') ?? [], 1).length > 0
      if (hasShape || marks.some(([, json]) => /^"?(?:true|1)"?$/i.test(json))) colliding.add(id)
    }
    return colliding
  }

  /** By tile, for those that have one. */
  tileClasses(): Map<number, string> {
    const classes = Array.from(
      this.#describedTiles(),
      ([id, tile]) => [id, classOf(tile) || kindsIn(valuesIn(tile.propertyNodes()))[0]] as const,
    )
    return new Map(classes.filter(([, className]) => className))
  }

  *#describedTiles(): Generator<[number, TiledNode]> {
    for (const { first, node } of this.#tilesetReferences) {
      for (const [id = 0, tile] of this.#tileset(node).tiles) yield [first + id, tile]
    }
  }

  get #tilesetReferences() {
    return (this.#references ??= Array.from(this.map.list('tilesets'), (node) => ({
      first: node.number('firstgid') ?? 1,
      node,
    })).sort((a, b) => b.first - a.first))
  }

  #readTemplate(link: string): Template | undefined {
    const root = this.#read('template', link)
    const object = root?.child('object')
    const [gid, reference] = [object?.number('gid'), root?.child('tileset')]
    if (!object || !gid || !reference) return object && { object }
    const tileset = this.#tileset(reference, folderOf(link))
    const shows = { tileset, id: (gid & TILE_BITS) - (reference.number('firstgid') ?? 1) }
    return { object, tile: tileOf(shows), shows }
  }

  #tileset(reference: TiledNode, folder = ''): Tileset {
    const source = reference.text('source')
    const link = source && (folder ? joined(folder, source) : source)
    let tileset = this.#tilesets.get(link || reference)
    if (!tileset) {
      const node = link ? this.#read('tileset', link) : reference
      const tiles = Array.from(
        node?.list('tiles') ?? [],
        (tile) => [tile.number('id'), tile] as const,
      )
      const alignment = node?.text('objectalignment')
      tileset = { node, folder: link ? folderOf(link) : folder, alignment, tiles: new Map(tiles) }
      this.#tilesets.set(link || reference, tileset)
    }
    return tileset
  }

  /** A map opens without them, though it may lose what collides and what its objects are. */
  #read(kind: 'tileset' | 'template', link: string): TiledNode | undefined {
    try {
      return this.#files.read(kind, link, (linked, file) => linkedNode(rootOf(linked), file))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.source.doubt(`${error.message}; the map was read without it`)
      return undefined
    }
  }
}

const folderOf = (link: string) => link.replace(/[^/\\]*$/, '')

function tileOf({ tileset, id }: Partial<TilesetTile> = {}): Tile {
  const tile = tileset?.tiles.get(id)
  const properties = tile?.propertyNodes() ?? []
  return { className: classOf(tile), properties, alignment: tileset?.alignment }
}

/** A path that is given from within `folder`, as seen from the map. */
export function joined(folder: string, path: string): string {
  if (/^[/\\]|:/.test(path)) return path
  const parts: string[] = []
  for (const part of (folder + path).split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.') parts.push(part)
  }
  return parts.join('/')
}
