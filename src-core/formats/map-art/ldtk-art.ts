import type { JsonValue } from '../json/json-value'
import { anyNumber, anyText } from '../json/scalars'
import { pairAt } from '../ldtk/entities'
import { withLevelEntry } from '../ldtk/ldtk'
import type { Source } from '../source'
import { flipped, stampOf, type ArtOptions, type MapArt, type Stamp } from './map-art'
import { chain, moved, scaled } from './matrix'
import { cssColor, Sheets } from './sheets'

const numberAt = (owner: JsonValue | undefined, key: string, usual = 0) =>
  owner?.get(key)?.as(anyNumber) ?? usual

const partOf = ([x, y, width, height]: number[]) => ({
  x: Math.max(0, Math.floor(x)),
  y: Math.max(0, Math.floor(y)),
  width,
  height,
})

export const readLdtkArt = (source: Source, { onlyTiles, grid }: ArtOptions): MapArt =>
  withLevelEntry(source, (_files, level) => {
    const reader = new ArtReader(source)
    const layers = [...level.require('layerInstances').items()]
      .filter((layer) => layer.get('visible')?.scalar !== false)
      .reverse()
      .map((layer) => [...reader.tiles(layer), ...(onlyTiles ? [] : reader.entities(layer))])
    return {
      bounds: { x: 0, y: 0, width: numberAt(level, 'pxWid'), height: numberAt(level, 'pxHei') },
      layers: [onlyTiles ? [] : reader.backdrop(level), ...layers],
      fromCells: grid && chain(scaled(grid.size!), moved(grid.offset.x, grid.offset.y)),
      background: cssColor(level.get('__bgColor')?.as(anyText)),
      problems: [...reader.sheets.problems],
    }
  })

class ArtReader {
  readonly sheets: Sheets
  /** Of tilesets, layers and entities, whose numbers are all unlike. */
  readonly #definitions = new Map<unknown, JsonValue>()
  /** A level's own file names images as its project does, from the folder above. */
  readonly #folder: string

  constructor(source: Source) {
    this.sheets = new Sheets(source)
    this.#folder = source.json.entries.has('layerInstances') ? '../' : ''
    for (const list of ['tilesets', 'layers', 'entities']) {
      for (const item of source.json.get('defs')?.itemsOf(list) ?? [])
        this.#definitions.set(`${list} ${item.get('uid')?.scalar}`, item)
    }
  }

  /** Those that were placed by rules, and by hand. The file has them in the order of drawing. */
  tiles(layer: JsonValue): Stamp[] {
    const tiles = [...layer.itemsOf('autoLayerTiles'), ...layer.itemsOf('gridTiles')]
    const tileset = this.#definition('tilesets', layer.get('__tilesetDefUid'))
    const link = layer.get('__tilesetRelPath') ?? tileset?.get('relPath')
    if (tiles.length === 0) return []
    const sheet = link
      ? this.#sheet(link)
      : this.sheets.lacks('layer', layer.require('__identifier').as(anyText))
    if (!sheet) return []
    const cell = numberAt(layer, '__gridSize')
    const size = numberAt(tileset, 'tileGridSize', cell)
    const definition = this.#definition('layers', layer.get('layerDefUid'))
    const [left, top] = ['X', 'Y'].map(
      (axis) =>
        numberAt(layer, `__pxTotalOffset${axis}`) +
        numberAt(definition, `tilePivot${axis}`) * (cell - size),
    )
    const opacity = numberAt(layer, '__opacity', 1)
    return tiles.map((tile) => {
      const [[x, y], flips] = [pairAt(tile, 'px'), numberAt(tile, 'f')]
      const matrix = chain(flipped(size, size, flips & 1, flips & 2), moved(left + x, top + y))
      const part = partOf([...pairAt(tile, 'src'), size, size])
      return stampOf(sheet, part, matrix, opacity * numberAt(tile, 'a', 1))
    })
  }

  entities(layer: JsonValue): Stamp[] {
    return [...layer.itemsOf('entityInstances')].flatMap((entity) => {
      const tile = entity.get('__tile')
      // LDtk's own icons are in no file.
      const link = this.#definition('tilesets', tile?.get('tilesetUid'))?.get('relPath')
      const sheet = link && tile?.get('w') && this.#sheet(link)
      if (!sheet) return []
      const part = partOf(['x', 'y', 'w', 'h'].map((key) => numberAt(tile, key)))
      const definition = this.#definition('entities', entity.get('defUid'))
      const mode = String(definition?.get('tileRenderMode')?.scalar ?? 'FitInside')
      let across = numberAt(entity, 'width') / part.width
      let down = numberAt(entity, 'height') / part.height
      if (mode === 'FitInside') across = down = Math.min(across, down)
      if (mode.startsWith('FullSize')) across = down = 1
      const [[x, y], pivot] = [pairAt(entity, 'px'), pairAt(entity, '__pivot')]
      const matrix = chain(
        moved(-pivot[0] * part.width, -pivot[1] * part.height),
        scaled(across, down),
        moved(x + numberAt(layer, '__pxTotalOffsetX'), y + numberAt(layer, '__pxTotalOffsetY')),
      )
      const opacity = numberAt(layer, '__opacity', 1) * numberAt(definition, 'tileOpacity', 1)
      return [stampOf(sheet, part, matrix, opacity)]
    })
  }

  backdrop(level: JsonValue): Stamp[] {
    const [link, place] = [level.get('bgRelPath'), level.get('__bgPos')]
    const sheet = link && place && this.#sheet(link)
    if (!sheet) return []
    const crop = Array.from(place.itemsOf('cropRect'), (value) => value.as(anyNumber))
    const [[across, down], [x, y]] = [pairAt(place, 'scale'), pairAt(place, 'topLeftPx')]
    return [stampOf(sheet, partOf(crop), chain(scaled(across, down), moved(x, y)), 1)]
  }

  #definition(list: string, uid?: JsonValue): JsonValue | undefined {
    return uid && this.#definitions.get(`${list} ${uid.scalar}`)
  }

  #sheet(link: JsonValue) {
    return this.sheets.get(this.#folder + link.as(anyText))
  }
}
