import type { Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'
import { take } from '../text/lines'
import { joined, type TilesetTile } from '../tiled/linked-parts'
import type { TiledNode } from '../tiled/tiled-node'
import { flipped, stampOf, type Sheet, type Stamp } from './map-art'
import { chain, moved, scaled, type Matrix } from './matrix'
import { readColor, type Color, type Sheets } from './sheets'

/** What a layer and its groups do to all that is in it. */
export interface Finish {
  opacity: number
  tint?: Color
}

const [ACROSS, DOWN, DIAGONALLY] = [2 ** 31, 2 ** 30, 2 ** 29]
const SWAP_AXES: Matrix = [0, 1, 1, 0, 0, 0]

/** The image of a tileset, a tile or an image layer. TMX has an element for it, and JSON keys. */
export function sheetOf(sheets: Sheets, node: TiledNode, folder: string, tint?: Color) {
  const element = node.text('image') === undefined ? node.child('image') : undefined
  const link = element ? element.text('source') : node.text('image')
  if (!link) return element && sheets.lacks('embedded picture of', node.text('name') ?? '')
  const clear = readColor(element ? element.text('trans') : node.text('transparentcolor'))
  return sheets.get(folder ? joined(folder, link) : link, clear, tint)
}

function findPicture(
  sheets: Sheets,
  { tileset: { node, tiles, folder }, id: own }: TilesetTile,
  tint?: Color,
): { sheet: Sheet; part: Rect } | undefined {
  if (!node) return undefined
  const id = take(tiles.get(own)?.list('animation') ?? [], 1)[0]?.number('tileid') ?? own
  const atlas = sheetOf(sheets, node, folder, tint)
  const whole = (owner: TiledNode, key: string) => Math.max(0, Math.floor(owner.number(key) ?? 0))
  if (atlas) {
    const [width, height, margin, spacing] = ['tilewidth', 'tileheight', 'margin', 'spacing'].map(
      (key) => whole(node, key),
    )
    const columns = Math.floor((atlas.width - margin + spacing) / (width + spacing))
    const x = margin + (id % columns) * (width + spacing)
    const y = margin + Math.floor(id / columns) * (height + spacing)
    return y + height <= atlas.height ? { sheet: atlas, part: { x, y, width, height } } : undefined
  }
  const tile = tiles.get(id)
  const sheet = tile && sheetOf(sheets, tile, folder, tint)
  if (!sheet) return undefined
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => whole(tile, key))
  return { sheet, part: { x, y, width: width || sheet.width, height: height || sheet.height } }
}

/**
 * A tile with its flips, standing on (0, 0) by its lower left corner.
 * @param sizeFor Gives the size to draw it in, from its own.
 */
export function stampOfTile(
  sheets: Sheets,
  tile: TilesetTile,
  gid: number,
  { opacity, tint }: Finish,
  sizeFor: (own: Position) => Position,
): (Stamp & { size: Position }) | undefined {
  const picture = findPicture(sheets, tile, tint)
  if (!picture) return undefined
  const { sheet, part } = picture
  const node = tile.tileset.node!
  const size = sizeFor({ x: part.width, y: part.height })
  let [across, down] = [size.x / part.width, size.y / part.height]
  if (node.text('fillmode') === 'preserve-aspect-fit') across = down = Math.min(across, down)
  const offset = node.child('tileoffset')
  const [width, height] = gid & DIAGONALLY ? [size.y, size.x] : [size.x, size.y]
  const matrix = chain(
    scaled(across, down),
    moved((size.x - across * part.width) / 2, (size.y - down * part.height) / 2),
    gid & DIAGONALLY ? SWAP_AXES : scaled(1),
    flipped(width, height, gid & ACROSS, gid & DOWN),
    moved((offset?.number('x') ?? 0) * across, (offset?.number('y') ?? 0) * down - height),
  )
  return { ...stampOf(sheet, part, matrix, opacity), size }
}
