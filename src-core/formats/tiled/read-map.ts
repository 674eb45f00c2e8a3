import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import type { Position } from '../../maze/cell'
import { CLOSED } from '../../maze/maze'
import { invertCells } from '../invert'
import { classify, GivenLabels, type MapObject } from '../objects/classify'
import { raiseWalls } from '../objects/cover'
import { placeObjects } from '../objects/place-objects'
import { warnOfDroppedLayers } from '../objects/report'
import type { Source } from '../source'
import { take } from '../text/lines'
import { Geometry } from './geometry'
import { FLOOR_LAYER, layersIn, type Layer } from './layers'
import { LinkedParts } from './linked-parts'
import { MapSettings } from './map-settings'
import { readNamedTiles, offerPaintedTiles } from './named-tiles'
import { unpackGold } from './packed-gold'
import { readObjects } from './read-objects'
import { readWalls, warnIfAllWall, type MapWalls } from './read-walls'
import { readTileLayers } from './tile-layer'
import type { TiledNode } from './tiled-node'
import { closeVoid } from './void'

export function readMap(source: Source, map: TiledNode): Level {
  checkOrientation(source, map)
  const settings = new MapSettings(source, map)
  const { dialect, packedGold } = settings
  const layers = [...layersIn(map)]
  const ofKind = (wanted: string) => layers.filter(({ kind }) => kind === wanted)
  const parts = new LinkedParts(source, map)
  const given = new GivenLabels(source)
  const found = classify(source, readObjects(source, parts, ofKind('objects')), dialect)
  const geometry = new Geometry(map)
  const placeOn = ({ layers: [first], origin }: MapWalls, wanted = found): MapObject[] =>
    wanted.map((object) => {
      const { shape, offset, node } = object
      const fromWalls = {
        x: offset.x - (first?.offset.x ?? 0),
        y: offset.y - (first?.offset.y ?? 0),
      }
      const move = (by: Position) => {
        const pixels = geometry.pixelsOf(by)!
        return (['x', 'y'] as const)
          .filter((key) => by[key])
          .map((key) => node.shift(key, pixels[key]))
      }
      const canMove = geometry.pixelsOf(origin) !== undefined
      return Object.assign(object, geometry.place(shape, fromWalls, origin), canMove && { move })
    })
  const shapes = found.filter(({ meaning }) => meaning === 'wall')
  const tiles = { source, map, parts, layers: ofKind('tiles') }
  const walls = readWalls(tiles, {
    isOwn: dialect !== 'foreign',
    shapesOn: shapes.length > 0 ? (walls) => placeOn(walls, shapes) : undefined,
  })

  const { maze } = walls
  source.grid = { origin: walls.origin, offset: walls.layers[0]?.offset ?? { x: 0, y: 0 } }
  const named = dialect === 'foreign' ? readNamedTiles(tiles, walls, given) : undefined
  const objects = [...placeOn(walls), ...(named?.objects ?? [])]
  raiseWalls(maze, objects)
  if (source.options.invert) invertCells(maze)
  // A picture may be the floor.
  else if (dialect === 'foreign' && ofKind('image').length === 0)
    closeVoid(tiles, walls, objects, given)
  if (dialect === 'foreign') {
    warnIfAllWall(source, walls)
    offerPaintedTiles(tiles, walls, given)
  }

  const terrain = new Terrain(maze)
  if (packedGold && !unpackGold(packedGold, terrain.gold)) {
    throw map.error('the map property "gold" does not fit the map; restore its size, or remove it')
  }
  const level = new Level(terrain, settings.read(maze))
  const unused = new Set(placeObjects(source, level, objects, dialect))
  const used = new Set([...walls.layers, ...(named?.layers ?? [])])
  const isDropped = (layer: Layer) =>
    layer.kind === 'objects'
      ? unused.has(layer.path)
      : !used.has(layer) && !(Number(dialect) > 1 && isOwnFloor(source, map, layer))
  warnOfDroppedLayers(
    source,
    layers.filter(isDropped).map(({ path }) => path),
  )
  return level
}

function checkOrientation(source: Source, map: TiledNode): void {
  const orientation = map.text('orientation')
  if (orientation === 'hexagonal') {
    throw map.error(
      'the map is hexagonal, with six neighbors to a cell; a level needs square cells',
    )
  }
  if (orientation === 'staggered') {
    source.warn('the map is staggered; its rows were read as a square grid, so neighbors differ')
  }
}

/** An export's floor follows from the level's look, unless other tiles have been painted on it. */
function isOwnFloor(source: Source, map: TiledNode, { kind, path, node }: Layer): boolean {
  if (kind !== 'tiles' || path !== FLOOR_LAYER) return false
  const [own, ...others] = take(map.list('tilesets'), 2)
  if (others.length === 0) return true
  const count = own.number('tilecount') ?? 0
  return !readTileLayers(source, map, [node], (tile) => tile > count).maze.cells.includes(CLOSED)
}
