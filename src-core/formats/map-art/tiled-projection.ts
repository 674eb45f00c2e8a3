import type { Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'
import type { TiledNode } from '../tiled/tiled-node'
import { apply, boxOf, scaled, type Matrix } from './matrix'

/** Where a Tiled map's cells and objects are in its picture. */
export interface Projection {
  isSquare: boolean
  fromCells?: Matrix
  /** The upper left of the rectangle around a cell. */
  cornerOf(cell: Position): Position
  pointOf(object: Position): Position
  boundsOf(cells: Rect): Rect
}

export function projectionOf(map: TiledNode, tile: Position): Projection {
  const orientation = map.text('orientation')
  if (orientation === 'hexagonal') throw map.error('the art of a hexagonal map cannot be drawn')
  if (orientation === 'staggered') return staggered(map, tile)
  const isSquare = orientation !== 'isometric'
  const [across, down] = [tile.x / 2, tile.y / 2]
  const fromCells: Matrix = isSquare
    ? scaled(tile.x, tile.y)
    : [across, down, -across, down, Math.floor((map.number('height') ?? 0) * across), 0]
  return {
    isSquare,
    fromCells,
    cornerOf: (cell) => boxOf(fromCells, { ...cell, width: 1, height: 1 }),
    // On an isometric map, objects are measured in tile heights along both axes.
    pointOf: ({ x, y }) =>
      isSquare ? { x, y } : apply(fromCells, { x: x / tile.y, y: y / tile.y }),
    boundsOf: (cells) => boxOf(fromCells, cells),
  }
}

/** Lines of diamonds lie half a tile apart, every other one shifted by half a tile. */
function staggered(map: TiledNode, tile: Position): Projection {
  const isByColumn = map.text('staggeraxis') === 'x'
  const shifted = map.text('staggerindex') === 'even' ? 0 : 1
  const [across, down] = [tile.x >> 1, tile.y >> 1]
  const inHalves = (x: number, y: number, shift: number) =>
    isByColumn
      ? { x: x * across, y: (2 * y + shift) * down }
      : { x: (2 * x + shift) * across, y: y * down }
  return {
    isSquare: false,
    cornerOf: ({ x, y }) => inHalves(x, y, Number(((isByColumn ? x : y) & 1) === shifted)),
    pointOf: (point) => point,
    boundsOf({ x, y, width, height }) {
      const size = isByColumn
        ? inHalves(width + 1, height, Number(width > 1))
        : inHalves(width, height + 1, Number(height > 1))
      return { ...inHalves(x, y, 0), width: size.x, height: size.y }
    },
  }
}
