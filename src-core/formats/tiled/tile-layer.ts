import { LIMITS, choiceProblem } from '../../limits'
import type { Position } from '../../maze/cell'
import { CLOSED, Maze } from '../../maze/maze'
import type { Rect } from '../../maze/region'
import { sizeProblem } from '../guards'
import { around } from '../map-art/matrix'
import { fromBase64 } from '../packing/base64'
import { COMPRESSIONS, unpackInto, type Compression } from '../packing/unpack'
import type { Source } from '../source'
import { scanWholeNumbers } from '../text/whole-numbers'
import { counted } from '../../wording'
import { TILE_BITS, type TileData, type TiledNode } from './tiled-node'

/** In all the layers that are read together. */
export const MOST_TILES = 8 * LIMITS.side.max ** 2
const MOST_TILES_KEPT = 2 ** 23
const MOST_TILES_SOUGHT = 32

export interface TileWalls {
  maze: Maze
  /** Where the maze begins in the map, in tiles. */
  origin: Position
}

/** A wall wherever one of the layers has a tile that `isWall`, which by default any tile is. */
export function readTileLayers(
  source: Source,
  map: TiledNode,
  layers: readonly TiledNode[],
  isWall?: (tile: number, layer: number) => boolean,
): TileWalls {
  const pieces = layers.flatMap((layer) => piecesOf(map, layer))
  const { x, y, width, height } = pieces.reduce<Rect>(around, pieces[0] ?? areaOf(map))
  const problem = sizeProblem(width, height)
  if (problem) throw layers[0].error(`the layer's chunks lie too far apart: ${problem}`)
  const cells = pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0)
  if (cells > layers.length * width * height) throw layers[0].error("the layer's chunks overlap")
  const walls = { maze: new Maze(width, height), origin: { x, y } }
  const { cells: grid } = walls.maze
  forEachRow(source, map, layers, walls, (row, start, layer) => {
    for (let x = 0; x < row.length; x++) {
      const tile = row[x] & TILE_BITS
      if (tile && (!isWall || isWall(tile, layer))) grid[start + x] = CLOSED
    }
  })
  return walls
}

/** Visits the painted cells of some layers, as far as they lie within the level. */
export function forEachTile(
  source: Source,
  map: TiledNode,
  layers: readonly TiledNode[],
  walls: TileWalls,
  visit: (tile: number, cell: number, layer: number) => void,
): void {
  forEachRow(source, map, layers, walls, (row, start, layer) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] & TILE_BITS) visit(row[x] & TILE_BITS, start + x, layer)
    }
  })
}

/** Likewise by rows, whose tiles still have the bits that flip them. */
export function forEachRow(
  source: Source,
  map: TiledNode,
  layers: readonly TiledNode[],
  { maze, origin }: TileWalls,
  visit: (row: Uint32Array, firstCell: number, layer: number) => void,
): void {
  const pieces = layers.flatMap((layer, at) =>
    piecesOf(map, layer).map((piece) => ({ ...piece, at })),
  )
  if (pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0) > MOST_TILES) {
    throw map.error('the layers are too large to read them all; name one')
  }
  pieces.forEach((piece, done) => {
    const tiles = readTiles(source, piece.node, piece.width * piece.height)
    const [left, top] = [piece.x - origin.x, piece.y - origin.y]
    const [first, last] = [Math.max(0, left), Math.min(maze.width, left + piece.width)]
    for (let y = Math.max(0, top); y < Math.min(maze.height, top + piece.height); y++) {
      const from = (y - top) * piece.width - left
      if (first < last)
        visit(tiles.subarray(from + first, from + last), y * maze.width + first, piece.at)
    }
    if (done % LIMITS.side.max === 0) source.reportProgress(done, pieces.length)
  })
}

/** False if a layer is plain numbers that match none. Searching is ten times quicker than reading. */
function mayMatch(map: TiledNode, layer: TiledNode, ...patterns: RegExp[]): boolean {
  return piecesOf(map, layer).some(({ node, width, height }) => {
    const { encoding, text } = node.tileData()
    const isPlain = encoding === 'csv' && text.length >= 2 * width * height - 1
    return !isPlain || patterns.some((pattern) => pattern.test(text))
  })
}

/** True only if it has a tile on every cell of the level. */
export function isSurelyFull(
  map: TiledNode,
  layer: TiledNode,
  { maze, origin }: TileWalls,
): boolean {
  const covers = ({ x, y, width, height }: Rect) =>
    x === origin.x && y === origin.y && width === maze.width && height === maze.height
  return piecesOf(map, layer).some(covers) && !mayMatch(map, layer, /\b0/)
}

/** False only if it has none of these tiles. One that is flipped has nine digits or ten. */
export const mayHold = (map: TiledNode, layer: TiledNode, tiles: readonly number[]): boolean =>
  tiles.length > MOST_TILES_SOUGHT ||
  mayMatch(map, layer, new RegExp(`\\b(?:${tiles.join('|')})\\b`), /\d{9}/, /\b0\d/)

/** The chunks of an infinite map's layer, or else the whole layer. */
export function piecesOf(map: TiledNode, layer: TiledNode): (Rect & { node: TiledNode })[] {
  const chunks = Array.from(layer.list('chunks'), (node) => ({ node, ...areaOf(node, node) }))
  if (chunks.length > 0) return chunks
  if (map.text('infinite') === '1' && !layer.tileData().text.trim()) return []
  return [{ node: layer, ...areaOf(layer.number('width') === undefined ? map : layer) }]
}

function areaOf(sized: TiledNode, placed?: TiledNode): Rect {
  const [width = 0, height = 0] = [sized.number('width'), sized.number('height')]
  const [x = 0, y = 0] = [placed?.number('x'), placed?.number('y')]
  const problem = sizeProblem(width, height)
  if (problem) throw sized.error(problem)
  if (x !== (x | 0) || y !== (y | 0)) throw sized.error(`a chunk cannot be at (${x}, ${y})`)
  return { x, y, width, height }
}

/** Walls, void and painted things each go over the layers, and again once linked files have come. */
const keptTiles = () => ({ byStart: new Map<number, Uint32Array>(), count: 0 })

export function readTiles(source: Source, node: TiledNode, count: number): Uint32Array {
  const kept = source.once(keptTiles)
  const known = kept.byStart.get(node.start)
  if (known) return known
  const data = node.tileData()
  const tiles = new Uint32Array(count)
  const problem = DECODERS[data.encoding](data, tiles)
  if (problem) throw node.error(`the layer's data ${problem}`)
  if ((kept.count += count) <= MOST_TILES_KEPT) kept.byStart.set(node.start, tiles)
  return tiles
}

const wrongCount = (tiles: Uint32Array): string => `must be ${counted(tiles.length, 'tile number')}`

type Decoder = (data: TileData, tiles: Uint32Array) => string | null

/** Each fills `tiles`, or says what is wrong with the data. */
const DECODERS: Record<TileData['encoding'], Decoder> = {
  csv: ({ text }, tiles) =>
    scanWholeNumbers(text, tiles, 2 ** 32 - 1) === tiles.length ? null : wrongCount(tiles),

  xml({ text }, tiles) {
    let count = 0
    for (const [, tile] of text.matchAll(/<tile\b\s*(?:gid\s*=\s*["'](\d+))?/g)) {
      tiles[count++] = Number(tile)
    }
    return count === tiles.length ? null : wrongCount(tiles)
  },

  // Tiled's numbers are little-endian, as a typed array's are on every machine that runs this.
  base64({ text, compression }, tiles) {
    const [given, bytes] = [fromBase64(text), new Uint8Array(tiles.buffer)]
    if (!given) return 'is not base64'
    if (compression) {
      return (
        choiceProblem('has a compression that', compression, COMPRESSIONS) ??
        unpackInto(bytes, given, compression as Compression)
      )
    }
    if (given.length !== bytes.length) return wrongCount(tiles)
    bytes.set(given)
    return null
  },
}
