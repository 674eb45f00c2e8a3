import { LIMITS } from '../../limits'
import { CLOSED, OPEN } from '../../maze/maze'
import { listed, quote } from '../../wording'
import { reject, tooMany } from '../guards'
import type { GivenLabels, MapObject } from '../objects/classify'
import { meaningOfLabel } from '../objects/telling-words'
import type { ObjectChoice } from '../reading'
import type { Layer } from './layers'
import { nodesOf, type TileLayers } from './read-walls'
import { forEachTile, mayHold, MOST_TILES, type TileWalls } from './tile-layer'
import { valuesIn } from './tiled-node'

/**
 * The painted tiles that the user has named, by their class or their layer. Walls are raised at
 * once; the others become objects, and open their cells, as a door that is painted among the walls.
 */
export function readNamedTiles(
  { source, map, parts, layers }: TileLayers,
  walls: TileWalls & { layers: readonly Layer[] },
  given: GivenLabels,
): { objects: MapObject[]; layers: Layer[] } | undefined {
  if (given.isEmpty) return undefined
  const byTile = new Map([...parts.tileClasses()].map(([tile, name]) => [tile, given.find([name])]))
  const byLayer = layers.map(({ name }) => given.find([name]))
  if (![...byTile.values(), ...byLayer].some(Boolean)) return undefined
  const { maze } = walls
  const objects: MapObject[] = []
  const used = new Set<Layer>()
  const raised: number[] = []
  forEachTile(source, map, nodesOf(layers), walls, (tile, cell, at) => {
    const said = byTile.get(tile) ?? byLayer[at]
    if (!said) return
    const { type, meaning } = said
    const layer = layers[at]
    used.add(layer)
    if (meaning === 'wall') return void raised.push(cell)
    if (walls.layers.includes(layer)) maze.cells[cell] = OPEN
    if (meaning === 'floor') return
    if (objects.length === LIMITS.things) reject(tooMany('tiles that are things'))
    objects.push({
      ...{ name: '', labels: [type], layer: layer.path, isHidden: false, ...maze.positionOf(cell) },
      ...{ type, meaning, ...given.thingFor(meaning, said.rule), isGiven: true, isExported: false },
      line: source.lineAt(layer.node.start),
      properties: valuesIn(parts.tile(tile).properties),
      holderOf: () => ({ from: 'tile' }),
    })
  })
  for (const cell of raised) maze.cells[cell] = CLOSED
  return { objects, layers: [...used] }
}

/**
 * Offers as choices the painted tiles that are named, or look like things, and warns of the latter:
 * a door that is painted among the walls seals its room.
 */
export function offerPaintedTiles(
  { source, map, parts, layers }: TileLayers,
  walls: TileWalls,
  given: GivenLabels,
): void {
  const isThingLike = (name: string) => (meaningOfLabel(name) ?? 'wall') !== 'wall'
  const types = new Map(
    [...parts.tileClasses()].filter(([, name]) => given.find([name]) || isThingLike(name)),
  )
  if (types.size === 0 || layers.length * walls.maze.cells.length > MOST_TILES) return
  const choices = new Map<string, ObjectChoice>()
  const unnamed = layers.filter(
    ({ name, node }) => !given.find([name]) && mayHold(map, node, [...types.keys()]),
  )
  forEachTile(source, map, nodesOf(unnamed), walls, (tile, cell) => {
    const type = types.get(tile)
    if (type === undefined) return
    if (!choices.has(type)) {
      const asRead = walls.maze.cells[cell] === CLOSED ? 'wall' : 'floor'
      choices.set(type, { type, count: 0, meaning: given.find([type])?.meaning ?? asRead })
    }
    choices.get(type)!.count++
  })
  const missed = [...choices.keys()].filter((type) => !given.find([type])).map(quote)
  if (missed.length > 0)
    source.warn(`the painted tiles ${listed(missed)} were not read as things`, 'legend')
  const { objects = [] } = source.choices
  for (const { type } of objects) choices.delete(type)
  if (choices.size > 0) source.choices.objects = [...objects, ...choices.values()]
}
