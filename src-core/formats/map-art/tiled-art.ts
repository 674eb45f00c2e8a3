import { clamp } from '../../clamp'
import type { Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'
import { MOST_ENTRIES, sizeProblem } from '../guards'
import type { Source } from '../source'
import { anchorOf } from '../tiled/geometry'
import { layersIn, type Layer } from '../tiled/layers'
import { isHidden, LinkedParts, numberOf, rootOf } from '../tiled/linked-parts'
import { MOST_TILES, piecesOf, readTiles } from '../tiled/tile-layer'
import type { TiledNode } from '../tiled/tiled-node'
import { stampAt, stampOf } from './map-art'
import type { ArtLayer, ArtOptions, Grid, MapArt, Stamp } from './map-art'
import { around, chain, moved, turned } from './matrix'
import { cssColor, readColor, Sheets } from './sheets'
import { projectionOf, type Projection } from './tiled-projection'
import { sheetOf, stampOfTile, type Finish } from './tiled-tiles'

/** Tiled measures an infinite map in squares of so many cells. */
const CHUNK = 16
const TOO_MUCH = 'the map has too many tiles to draw'

export function readTiledArt(source: Source, { onlyTiles, grid }: ArtOptions): MapArt {
  const map = rootOf(source)
  const reader = new ArtReader(source, map)
  const all = [...layersIn(map)]
  const layers = all.flatMap((layer): ArtLayer[] => {
    if (layer.kind === 'tiles') return reader.tiles(layer)
    if (onlyTiles || layer.isHidden) return []
    return [layer.kind === 'objects' ? reader.objects(layer) : reader.picture(layer)]
  })
  const { fromCells, boundsOf } = reader.projection
  const inner = boundsOf(reader.cells ?? { x: 0, y: 0, width: 1, height: 1 })
  const margin = (axis: 'x' | 'y', sign: number) =>
    all.reduce((most, { offset }) => Math.max(most, Math.ceil(sign * offset[axis])), 0)
  const [left, top] = [margin('x', -1), margin('y', -1)]
  return {
    bounds: {
      x: Math.floor(inner.x) - left,
      y: Math.floor(inner.y) - top,
      width: Math.floor(inner.width) + left + margin('x', 1),
      height: Math.floor(inner.height) + top + margin('y', 1),
    },
    layers,
    fromCells:
      grid &&
      fromCells &&
      chain(moved(grid.origin.x, grid.origin.y), fromCells, moved(grid.offset.x, grid.offset.y)),
    background: cssColor(map.text('backgroundcolor')),
    problems: [...source.warnings.map(({ message }) => message), ...reader.sheets.problems],
  }
}

function finishOf(layer: Layer | undefined): Finish {
  if (!layer) return { opacity: 1 }
  const outer = finishOf(layer.group)
  const own = readColor(layer.node.text('tintcolor'))
  const tint = own?.map((value, at) => Math.round((value * (outer.tint?.[at] ?? 255)) / 255))
  return {
    opacity: outer.opacity * clamp(layer.node.number('opacity') ?? 1, 0, 1),
    tint: tint?.some((value) => value < 255) ? tint : outer.tint,
  }
}

class ArtReader {
  readonly sheets: Sheets
  readonly projection: Projection
  /** The whole map, or what is painted of an infinite one. */
  cells?: Rect
  readonly #parts: LinkedParts
  readonly #cell: Position
  readonly #isInfinite: boolean
  #tileCount = 0
  #stampCount = 0

  constructor(
    private readonly source: Source,
    private readonly map: TiledNode,
  ) {
    this.sheets = new Sheets(source)
    this.#parts = new LinkedParts(source, map)
    const [x, y, width, height] = ['tilewidth', 'tileheight', 'width', 'height'].map((key) =>
      Math.max(1, map.number(key) ?? 1),
    )
    this.#cell = { x, y }
    this.projection = projectionOf(map, this.#cell)
    this.#isInfinite = map.text('infinite') === '1'
    if (!this.#isInfinite) this.cells = { x: 0, y: 0, width, height }
  }

  tiles(layer: Layer): ArtLayer[] {
    const painted = (!layer.isHidden || this.#isInfinite) && this.#readCells(layer.node)
    if (!painted || layer.isHidden) return []
    const [cell, finish] = [this.#cell, finishOf(layer)]
    const stamps = new Map<number, Stamp>()
    const seen = new Set([0])
    let last = 0
    for (const gid of painted.tiles) {
      if (gid === last || seen.has((last = gid))) continue
      this.#countStamp()
      seen.add(gid)
      const tile = this.#parts.locate(gid)
      const fillsCell = tile?.tileset.node?.text('tilerendersize') === 'grid'
      const stamp =
        tile && stampOfTile(this.sheets, tile, gid, finish, (own) => (fillsCell ? cell : own))
      if (stamp) stamps.set(gid, stampAt(stamp, moved(0, cell.y)))
    }
    const order = this.map.text('renderorder') ?? ''
    const [isLeftward, isUpward] = [order.startsWith('left'), order.endsWith('up')]
    const grid = { ...painted, cell, offset: layer.offset, stamps, isLeftward, isUpward }
    return stamps.size === 0 ? [] : [this.projection.isSquare ? grid : this.#project(grid)]
  }

  objects(layer: Layer): Stamp[] {
    const finish = finishOf(layer)
    const placed = [...layer.node.list('objects')].flatMap((object) => {
      const template = this.#parts.templateOf(object)
      const number = (key: string) => numberOf(object, template, key)
      const tile = object.number('gid') ? this.#parts.locate(number('gid')) : template?.shows
      if (!tile || isHidden(object, template)) return []
      const stamp = stampOfTile(this.sheets, tile, number('gid'), finish, (own) => ({
        x: number('width') || own.x,
        y: number('height') || own.y,
      }))
      if (!stamp) return []
      const anchor = anchorOf(this.map, tile.tileset.alignment)
      const { x, y } = this.projection.pointOf({ x: number('x'), y: number('y') })
      const steps = [
        moved(-anchor.x * stamp.size.x, (1 - anchor.y) * stamp.size.y),
        turned(number('rotation')),
        moved(x + layer.offset.x, y + layer.offset.y),
      ]
      return [{ y: number('y'), stamp: stampAt(stamp, ...steps) }]
    })
    if (layer.node.text('draworder') !== 'index') placed.sort((a, b) => a.y - b.y)
    return placed.map(({ stamp }) => stamp)
  }

  picture(layer: Layer): Stamp[] {
    const { opacity, tint } = finishOf(layer)
    const sheet = sheetOf(this.sheets, layer.node, '', tint)
    if (!sheet) return []
    const part = { x: 0, y: 0, width: sheet.width, height: sheet.height }
    return [stampOf(sheet, part, moved(layer.offset.x, layer.offset.y), opacity)]
  }

  /** As one block, since tall tiles overlap from one chunk to the next. */
  #readCells(layer: TiledNode): Pick<Grid, 'area' | 'tiles'> | undefined {
    const pieces = piecesOf(this.map, layer)
    const outline = pieces.reduce<Rect | undefined>(around, undefined)
    if (!outline) return undefined
    const area = { x: outline.x, y: outline.y, width: outline.width, height: outline.height }
    const inPieces = pieces.reduce((sum, { width, height }) => sum + width * height, 0)
    this.#tileCount += Math.max(inPieces, area.width * area.height)
    if (sizeProblem(area.width, area.height) || this.#tileCount > MOST_TILES)
      throw layer.error(TOO_MUCH)
    const tiles = new Uint32Array(area.width * area.height)
    for (const { node, x, y, width, height } of pieces) {
      const piece = readTiles(this.source, node, width * height)
      for (let row = 0; row < height; row++) {
        const line = piece.subarray(row * width, (row + 1) * width)
        tiles.set(line, (y + row - area.y) * area.width + x - area.x)
        if (this.#isInfinite) this.#measure(line, x, y + row)
      }
    }
    return { area, tiles }
  }

  #measure(line: Uint32Array, x: number, y: number): void {
    const start = (cell: number) => Math.floor(cell / CHUNK) * CHUNK
    const first = line.findIndex(Boolean)
    let last = line.length - 1
    while (first >= 0 && !line[last]) last--
    for (const end of first < 0 ? [] : [first, last])
      this.cells = around(this.cells, {
        x: start(x + end),
        y: start(y),
        width: CHUNK,
        height: CHUNK,
      })
  }

  /** From the top of the picture down. */
  #project({ area, tiles, stamps, offset }: Grid): Stamp[] {
    const placed: (Position & { stamp: Stamp })[] = []
    tiles.forEach((gid, at) => {
      const stamp = stamps.get(gid)
      if (!stamp) return
      this.#countStamp()
      const cell = { x: area.x + (at % area.width), y: area.y + Math.floor(at / area.width) }
      const { x, y } = this.projection.cornerOf(cell)
      placed.push({ x, y, stamp: stampAt(stamp, moved(x + offset.x, y + offset.y)) })
    })
    return placed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ stamp }) => stamp)
  }

  #countStamp(): void {
    if (++this.#stampCount > MOST_ENTRIES) throw this.map.error(TOO_MUCH)
  }
}
