import { isPlain } from '../../art/terrain'
import type { Level } from '../../level/level'
import { formatCount, wholeNumberProblem } from '../../limits'
import { CLOSED } from '../../maze/maze'
import type { Target } from '../format'
import { reject } from '../guards'
import { Tileset } from '../image/tileset'
import { inverted } from '../invert'
import { versionFor } from '../level-file/version'
import { crc32 } from '../../checksums'
import { figuresByLayer } from './export-objects'
import { FLOOR_LAYER } from './layers'
import { mapProperties } from './map-settings'
import { packGold } from './packed-gold'

export const TILE_SIZES = { min: 8, max: 256 }
export const USUAL_TILE_SIZE = 32
/** Tiled slows to a crawl beyond this many objects. */
const MOST_GOLD_OBJECTS = 100_000

/** A level as Tiled holds it, under the names that TMX and JSON share. */
export type ExportedMap = ReturnType<typeof exportMap>

export function exportMap(level: Level, target: Target) {
  const { width, height, terrain } = level
  const { tileSize = USUAL_TILE_SIZE } = target
  reject(wholeNumberProblem('the tile size', tileSize, TILE_SIZES))
  const goldCells = findGold(terrain.gold)
  if (!goldCells) {
    const piles = `Over ${formatCount(MOST_GOLD_OBJECTS)} cells have gold`
    target.warnings.push(`${piles}, so it is packed in a map property, where Tiled cannot show it`)
  }

  const tileset = new Tileset(level, tileSize === USUAL_TILE_SIZE && versionFor(level) === 1)
  const tileLayers = Object.entries(terrainTiles(level, tileset)).map(([name, tiles], index) => ({
    keys: { id: index + 1, name, width, height },
    tiles,
  }))

  let nextId = 1
  const objectLayers = figuresByLayer(level, tileset, goldCells ?? []).map(
    ([name, figures], at) => ({
      keys: { id: tileLayers.length + at + 1, name },
      objects: figures.map(({ name, type, tile, x, y, properties }) => ({
        // A tile object is placed by its bottom left corner.
        keys: {
          id: nextId++,
          name,
          type,
          gid: tile + 1,
          x: x * tileSize,
          y: (y + 1) * tileSize,
          width: tileSize,
          height: tileSize,
        },
        properties,
      })),
    }),
  )

  return {
    keys: {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      width,
      height,
      tilewidth: tileSize,
      tileheight: tileSize,
      backgroundcolor: '#ffffff',
      nextlayerid: tileLayers.length + objectLayers.length + 1,
      nextobjectid: nextId,
    },
    properties: mapProperties(level, goldCells ? undefined : packGold(terrain.gold)),
    tileset: exportTileset(tileset, tileSize, target),
    tileLayers,
    objectLayers,
  }
}

/** By layer. In Tiled the first tile is 1, and 0 is no tile. */
function terrainTiles({ maze, look }: Level, tileset: Tileset) {
  const { width, height, cells } = maze
  if (isPlain(look)) {
    // All floor is alike, and all walls are the first tile.
    const floor = new Uint8Array(cells.length).fill(tileset.floorAt(0, 0) + 1)
    return { [FLOOR_LAYER]: floor, Walls: inverted(maze).cells }
  }
  const [floor, walls] = [new Uint16Array(cells.length), new Uint16Array(cells.length)]
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      floor[cell] = tileset.floorAt(x, y) + 1
      if (cells[cell] === CLOSED) walls[cell] = tileset.wallAt(x, y) + 1
    }
  }
  return { [FLOOR_LAYER]: floor, Walls: walls }
}

function exportTileset(tileset: Tileset, size: number, { companions }: Target) {
  const { png, width, height, columns } = tileset.draw(size)
  // Maps with other art may be exported into the same folder.
  const hash = tileset.isStandard ? '' : `-${crc32(png).toString(16).padStart(8, '0')}`
  const source = `mazewright-tiles${hash}.png`
  companions.push({ name: source, bytes: png })
  const tilecount = columns * (height / size)
  return {
    keys: {
      firstgid: 1,
      name: 'Mazewright',
      tilewidth: size,
      tileheight: size,
      tilecount,
      columns,
    },
    image: { source, width, height },
    // An object that is placed in Tiled takes its class from its tile.
    tiles: tileset.types.map((type, id) => ({ id, type })),
  }
}

/** The cells with gold, or null if they are too many. */
function findGold(gold: Uint32Array): number[] | null {
  const cells: number[] = []
  for (let index = 0; index < gold.length; index++) {
    if (gold[index] > 0 && cells.push(index) > MOST_GOLD_OBJECTS) return null
  }
  return cells
}
