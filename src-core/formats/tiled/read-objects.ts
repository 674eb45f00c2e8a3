import type { Position } from '../../maze/cell'
import { fileStem } from '../file-name'
import type { MapObject } from '../objects/place-objects'
import type { Source } from '../source'
import { classOf, LinkedParts } from './linked-parts'
import type { TiledNode } from './tiled-node'
import { fromTiledProperties } from './tiled-properties'

export interface Layer {
  node: TiledNode
  name: string
  path: string
  /** In pixels, with that of its groups. */
  offset: Position
}

/** @param origin Where the level's first cell is in the map: in tiles, and then in pixels. */
export function* readObjects(
  source: Source,
  map: TiledNode,
  layers: readonly Layer[],
  origin: Position & { offset: Position },
): Generator<MapObject> {
  const parts = new LinkedParts(source, map)
  const isIsometric = map.text('orientation') === 'isometric'
  const tileHeight = map.number('tileheight') || 1
  // On an isometric map, objects are measured in tile heights along both axes.
  const tileWidth = isIsometric ? tileHeight : map.number('tilewidth') || 1

  for (const layer of layers) {
    for (const object of layer.node.list('objects')) {
      const link = object.text('template')
      const template = link ? parts.template(link) : undefined
      const number = (key: string) => object.number(key) ?? template?.number(key) ?? 0
      const gid = object.number('gid')
      const tile = gid ? parts.tile(gid) : undefined
      const name = object.text('name') || template?.text('name') || ''

      const size = { x: number('width'), y: number('height') }
      const spot = !number('gid')
        ? { x: size.x / 2, y: size.y / 2 }
        : isIsometric
          ? { x: -tileWidth / 2, y: -tileHeight / 2 }
          : feetOf({ x: size.x || tileWidth, y: size.y || tileHeight }, tileHeight, tile?.alignment)
      const turned = rotate(spot, number('rotation'))
      const pixel = (axis: 'x' | 'y') =>
        number(axis) + turned[axis] + layer.offset[axis] - origin.offset[axis]

      const className = classOf(object) || classOf(template) || tile?.className || ''
      yield {
        name,
        labels: [className, name, fileStem(link ?? ''), layer.name],
        x: Math.floor(pixel('x') / tileWidth) - origin.x,
        y: Math.floor(pixel('y') / tileHeight) - origin.y,
        properties: fromTiledProperties(
          new Map([
            ...(tile?.properties ?? []),
            ...(template?.properties() ?? []),
            ...object.properties(),
          ]),
        ),
      }
    }
  }
}

/** From a tile object's anchor to where it stands: a tall sprite is on its lowest cell. */
function feetOf(size: Position, tileHeight: number, alignment = 'unspecified'): Position {
  const anchor = alignment === 'unspecified' ? 'bottomleft' : alignment
  const across = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5
  const down = anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? 1 : 0.5
  return { x: (0.5 - across) * size.x, y: (1 - down) * size.y - Math.min(size.y, tileHeight) / 2 }
}

function rotate({ x, y }: Position, degrees: number): Position {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180))
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}
