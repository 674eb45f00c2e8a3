import type { Change } from '#core/edit/change'
import type { GridPatch } from '#core/edit/grid-patch'
import { pixelsOf, type Frame } from './frame'
import { TerrainChunks } from './terrain-chunks'
import { TerrainTile, TILE_SIDE, type TileStyle } from './terrain-tile'

const MOST_TILES = 320
/** To mark a run on a tile takes as long as to draw this many cells afresh. */
const CELLS_A_MARK = 32

/** A terrain's tiles at every scale in use, so that a frame redraws only the cells that changed. */
export class TileCache {
  /** For a look that is not plain, where cells have room for it. */
  readonly chunks = new TerrainChunks()
  /** Least recently drawn first. */
  private readonly tiles = new Map<string, TerrainTile>()

  draw(frame: Frame): void {
    const { context, level, visible, palette } = frame
    const shift = Math.max(0, Math.ceil(Math.log2(frame.ratio / frame.cell)))
    const style = { shift, palette, showsGold: frame.detail === 'dots' && !frame.scene }
    const side = TILE_SIDE << shift
    const firstOf = (cell: number) => cell - (cell % side)

    context.imageSmoothingEnabled = frame.cell < 3
    for (let y = firstOf(visible.y); y < visible.y + visible.height; y += side) {
      for (let x = firstOf(visible.x); x < visible.x + visible.width; x += side) {
        const width = Math.min(side, level.width - x)
        const height = Math.min(side, level.height - y)
        const image = this.tileAt(x, y, style).imageOf(level.terrain)
        const source = [0, 0, width / 2 ** shift, height / 2 ** shift] as const
        context.drawImage(image, ...source, ...pixelsOf(frame, x, y, width, height))
      }
    }
  }

  invalidate(changes: readonly Change[], width: number): void {
    for (const change of changes) {
      if (change.type === 'grids') this.tiles.clear()
      else if ('patch' in change) this.invalidatePatch(change.patch, width)
    }
  }

  private invalidatePatch(patch: GridPatch, width: number): void {
    const tiles = [...this.tiles.values()]
    const cells = tiles.reduce((sum, { style }) => sum + (TILE_SIDE << style.shift) ** 2, 0)
    if ((patch.length / 3) * tiles.length * CELLS_A_MARK >= cells) return this.tiles.clear()
    for (let run = 0; run < patch.length; run += 3) {
      const start = patch[run]
      const end = start + patch[run + 1]
      for (let y = Math.floor(start / width); y * width < end; y++) {
        const left = Math.max(0, start - y * width)
        const right = Math.min(width, end - y * width)
        for (const tile of tiles) tile.invalidate(y, left, right)
      }
    }
  }

  private tileAt(x: number, y: number, style: TileStyle): TerrainTile {
    const key = `${x} ${y} ${style.shift} ${style.showsGold} ${style.palette.floor} ${style.palette.wall}`
    const tile = this.tiles.get(key) ?? new TerrainTile(x, y, style)
    this.tiles.delete(key)
    this.tiles.set(key, tile)
    if (this.tiles.size > MOST_TILES) this.tiles.delete(this.tiles.keys().next().value!)
    return tile
  }
}
