import { CLOSED, Maze, OPEN } from '../../maze/maze'
import { counted, quote } from '../../wording'
import { chooseLayer, isLikeCollisions, isLikeWalls, NO_LAYER, type LayerName } from '../choose'
import type { MapObject } from '../objects/classify'
import { raiseWalls } from '../objects/cover'
import type { Source } from '../source'
import type { Layer } from './layers'
import type { LinkedParts } from './linked-parts'
import { forEachTile, readTileLayers, type TileWalls } from './tile-layer'
import type { TiledNode } from './tiled-node'

const MARKED_TILES: LayerName = {
  name: 'tileset',
  path: 'tileset',
  label: 'The tiles that collide, in all layers',
}

const TRACED_SHARE = 0.25

export interface TileLayers {
  source: Source
  map: TiledNode
  parts: LinkedParts
  layers: readonly Layer[]
}

export interface MapWalls extends TileWalls {
  /** The layers that they are from. */
  layers: readonly Layer[]
}

/** The collision objects, on the grid of some walls. */
type ShapesOn = (walls: MapWalls) => MapObject[]

export const nodesOf = (layers: readonly Layer[]): TiledNode[] => layers.map(({ node }) => node)

/** Those that the map says collide; else those of a layer that is named for them. */
export function readWalls(
  tiles: TileLayers,
  { isOwn, shapesOn }: { isOwn: boolean; shapesOn?: ShapesOn },
): MapWalls {
  const { source, map, parts, layers } = tiles
  if (layers.length === 0 && !shapesOn) {
    throw map.error('the map has no tile layer to take walls from, and no collision objects')
  }
  const colliding = parts.collidingTiles()
  const others = [...(colliding.size > 0 ? [MARKED_TILES] : []), ...(shapesOn ? [NO_LAYER] : [])]
  const exported =
    isOwn && source.options.layer === undefined && layers.find(({ path }) => path === 'Walls')
  const chosen =
    exported && source.options.project
      ? exported
      : chooseLayer(source, layers, others, () =>
          isOwn || others.length === 0 ? undefined : byCollisions(tiles, colliding, shapesOn),
        )
  const nodes = nodesOf(layers)
  if (chosen === NO_LAYER) return { ...readTileLayers(source, map, nodes, () => false), layers: [] }
  if (chosen === MARKED_TILES) {
    const used = new Set<Layer>()
    const walls = readTileLayers(source, map, nodes, (tile, at) => {
      if (colliding.has(tile)) used.add(layers[at])
      return colliding.has(tile)
    })
    return { ...walls, layers: [...used] }
  }
  const layer = chosen as Layer
  return { ...readTileLayers(source, map, [layer.node]), layers: [layer] }
}

/**
 * A layer called "walls" is only their picture if the map's tiles or shapes say that much of it
 * collides: what they leave out is then a doorway. If they say so of little, they are furniture.
 */
function byCollisions(
  { source, map, layers }: TileLayers,
  colliding: ReadonlySet<number>,
  shapesOn?: ShapesOn,
): LayerName | undefined {
  const named = layers.filter(isLikeWalls)
  if (named.length === 0 || named.some(isLikeCollisions)) return undefined
  const art = { ...readTileLayers(source, map, nodesOf(named)), layers: named }
  const said = new Maze(art.maze.width, art.maze.height)
  let [marked, markedElsewhere] = [0, 0]
  if (colliding.size > 0) {
    forEachTile(source, map, nodesOf(layers), art, (tile, cell) => {
      if (!colliding.has(tile)) return
      said.cells[cell] = CLOSED
      marked++
      if (art.maze.cells[cell] === OPEN) markedElsewhere++
    })
  }
  raiseWalls(said, shapesOn?.(art) ?? [])
  let [painted, left] = [0, 0]
  art.maze.cells.forEach((cell, at) => {
    if (cell === OPEN) return
    painted++
    if (said.cells[at] === OPEN) left++
  })
  const name = quote(named[0].path)
  if (left > 0 && painted - left <= TRACED_SHARE * painted) {
    if (markedElsewhere > 0 || left < painted) {
      source.warn(
        `the walls are those of ${name}, though the map says that little of it collides`,
        'layer',
      )
    }
    return undefined
  }
  if (left > 0) {
    const open = `${counted(left, 'tile')} of ${name} open`
    source.warn(`the walls are what the map says collides, which leaves ${open}`, 'layer')
  }
  if (marked > 0) return MARKED_TILES
  return left > 0 ? NO_LAYER : undefined
}

export function warnIfAllWall(source: Source, { maze, layers }: MapWalls): void {
  if (maze.cells.includes(OPEN) || layers.length === 0) return
  const option = (source.choices.layers?.length ?? 0) > 1 ? 'layer' : 'invert'
  source.warn(`the layer ${quote(layers[0].name)} makes every cell a wall`, option)
}
