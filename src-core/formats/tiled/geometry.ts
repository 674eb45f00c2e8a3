import type { Position } from '../../maze/cell'
import { apply, turned } from '../map-art/matrix'
import { boundsOf } from '../objects/cover'
import { cornersOf, type Placement } from '../objects/map-object'
import type { TiledNode } from './tiled-node'

/** An object as Tiled measures it, in pixels. */
export interface Shape extends Position {
  width: number
  height: number
  rotation: number
  /** Of a polygon or a line, from the object's own position. */
  points?: Position[]
  form: 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'tile'
  /** Of a tile: where in it the object's position is. */
  alignment?: string
}

const ELLIPSE_CORNERS = 16

/** How a map's pixels become cells. */
export class Geometry {
  readonly #orientation?: string
  readonly #tile: Position
  /** The pixels of an object in a cell. */
  readonly #unit: Position

  constructor(private readonly map: TiledNode) {
    this.#orientation = map.text('orientation')
    this.#tile = { x: map.number('tilewidth') || 1, y: map.number('tileheight') || 1 }
    // On an isometric map, objects are measured in tile heights along both axes.
    this.#unit = this.#isIsometric ? { x: this.#tile.y, y: this.#tile.y } : this.#tile
  }

  /**
   * @param offset Of its layer from that of the walls, in pixels of the screen.
   * @param origin The map's cell where the level begins.
   */
  place(shape: Shape, offset: Position, origin: Position): Placement {
    const shift = this.#fromScreen(offset)
    const turn = turned(shape.rotation)
    const inMap = (point: Position) => {
      const { x, y } = apply(turn, point)
      return { x: shape.x + x + shift.x, y: shape.y + y + shift.y }
    }
    const inLevel = ({ x, y }: Position) => ({ x: x - origin.x, y: y - origin.y })
    const { spot, outline } = this.#measure(shape)
    return {
      ...inLevel(this.#cellAt(inMap(spot))),
      outline: outline.map((point) => inLevel(this.#inCells(inMap(point)))),
      isLine: shape.form === 'polyline',
    }
  }

  /** The pixels that a step of so many cells adds to an object's position, if that is all it takes. */
  pixelsOf({ x, y }: Position): Position | undefined {
    if (this.#orientation === 'staggered') return undefined
    return { x: x * this.#unit.x, y: y * this.#unit.y }
  }

  get #isIsometric(): boolean {
    return this.#orientation === 'isometric'
  }

  #fromScreen({ x, y }: Position): Position {
    const across = (x * this.#tile.y) / this.#tile.x
    return this.#isIsometric ? { x: y + across, y: y - across } : { x, y }
  }

  /** Where it stands and what it covers, from its own position. */
  #measure({ form, width, height, points, alignment }: Shape): {
    spot: Position
    outline: Position[]
  } {
    if (points?.length) {
      const { left, top, right, bottom } = boundsOf(points)
      return { spot: { x: (left + right) / 2, y: (top + bottom) / 2 }, outline: points }
    }
    const spot = { x: width / 2, y: height / 2 }
    if (form === 'ellipse') {
      const outline = Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
        const { x, y } = apply(turned((360 * corner) / ELLIPSE_CORNERS), { x: 1, y: 0 })
        return { x: spot.x * (1 + x), y: spot.y * (1 + y) }
      })
      return { spot, outline }
    }
    if (form !== 'tile') return { spot, outline: cornersOf(0, 0, width, height) }
    if (this.#isIsometric)
      return { spot: { x: -this.#unit.x / 2, y: -this.#unit.y / 2 }, outline: [] }

    // A tall sprite stands on its lowest cell.
    const size = { x: width || this.#tile.x, y: height || this.#tile.y }
    const anchor = anchorOf(this.map, alignment)
    const [left, top] = [-size.x * anchor.x, -size.y * anchor.y]
    return {
      spot: { x: left + size.x / 2, y: top + size.y - Math.min(size.y, this.#tile.y) / 2 },
      outline: cornersOf(left, top, size.x, size.y),
    }
  }

  /** On a staggered map only roughly, as its cells interlock. */
  #inCells({ x, y }: Position): Position {
    const cell = { x: x / this.#unit.x, y: y / this.#unit.y }
    if (this.#orientation !== 'staggered') return cell
    const [along, across] = this.#staggerAxes
    return { ...cell, [along]: 2 * cell[along] - 0.5, [across]: cell[across] - 0.25 }
  }

  get #staggerAxes(): readonly ['x' | 'y', 'x' | 'y'] {
    return this.map.text('staggeraxis') === 'x' ? ['x', 'y'] : ['y', 'x']
  }

  #cellAt(pixel: Position): Position {
    const point = { x: pixel.x / this.#unit.x, y: pixel.y / this.#unit.y }
    if (this.#orientation !== 'staggered') return { x: Math.floor(point.x), y: Math.floor(point.y) }
    // Lines of diamonds lie half a tile apart, every other one shifted by half a tile.
    const [along, across] = this.#staggerAxes
    const shifted = this.map.text('staggerindex') === 'even' ? 0 : 1
    const [first, second] = [0, -1].map((back) => {
      const line = Math.floor(2 * point[along]) + back
      const within = point[across] - ((line & 1) === shifted ? 0.5 : 0)
      const place = Math.floor(within)
      const distance = Math.abs(within - place - 0.5) + Math.abs(point[along] - (line + 1) / 2)
      return { cell: { ...point, [along]: line, [across]: place }, distance }
    })
    return (first.distance < second.distance ? first : second).cell
  }
}

/** Where in its tile an object's position is, in shares of that from the upper left. */
export function anchorOf(map: TiledNode, alignment?: string): Position {
  const usual = map.text('orientation') === 'isometric' ? 'bottom' : 'bottomleft'
  const anchor = !alignment || alignment === 'unspecified' ? usual : alignment
  return {
    x: anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5,
    y: anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? 1 : 0.5,
  }
}
