import type { Terrain } from '#core/level/terrain'
import { channels } from '#core/sprites/colors'
import { packPixel, type Palette } from './palette'

export const TILE_SIDE = 128

export interface TileStyle {
  /** A pixel stands for 2^shift cells across. */
  readonly shift: number
  readonly showsGold: boolean
  readonly palette: Palette
}

/** A square of the terrain as an image. Each pixel is the mean color of its cells. */
export class TerrainTile {
  private readonly canvas = new OffscreenCanvas(TILE_SIDE, TILE_SIDE)
  private readonly image = new ImageData(TILE_SIDE, TILE_SIDE)
  private readonly pixels = new Uint32Array(this.image.data.buffer)
  // For each row of pixels, the span that is out of date.
  private readonly staleFrom = new Int16Array(TILE_SIDE)
  private readonly staleTo = new Int16Array(TILE_SIDE).fill(TILE_SIDE)
  private isStale = true
  private readonly colors: ReturnType<typeof channels>[]
  /** Of a single cell: a wall, floor, and floor with gold. */
  private readonly plainPixels: Uint32Array

  /** `left` and `top` are its first cell. */
  constructor(
    readonly left: number,
    readonly top: number,
    readonly style: TileStyle,
  ) {
    this.colors = [style.palette.wall, style.palette.floor, style.palette.gold].map(channels)
    this.plainPixels = Uint32Array.of(this.mix(1, 0, 0), this.mix(0, 1, 0), this.mix(0, 0, 1))
  }

  /** Marks the cells of row `y` from `left` up to `right`, where they lie on this tile. */
  invalidate(y: number, left: number, right: number): void {
    const { shift } = this.style
    const row = (y - this.top) >> shift
    const from = Math.max(0, (left - this.left) >> shift)
    const to = Math.min(TILE_SIDE, ((right - 1 - this.left) >> shift) + 1)
    if (row < 0 || row >= TILE_SIDE || from >= to) return
    this.staleFrom[row] = Math.min(this.staleFrom[row], from)
    this.staleTo[row] = Math.max(this.staleTo[row], to)
    this.isStale = true
  }

  imageOf(terrain: Terrain): OffscreenCanvas {
    if (this.isStale) {
      for (let row = 0; row < TILE_SIDE; row++) {
        if (this.staleFrom[row] >= this.staleTo[row]) continue
        if (this.style.shift === 0) this.copyRow(terrain, row)
        else this.averageRow(terrain, row)
      }
      this.staleFrom.fill(TILE_SIDE)
      this.staleTo.fill(0)
      this.isStale = false
      this.canvas.getContext('2d')!.putImageData(this.image, 0, 0)
    }
    return this.canvas
  }

  private copyRow({ maze, gold }: Terrain, row: number): void {
    const { pixels, plainPixels } = this
    const { cells, width, height } = maze
    if (this.top + row >= height) return
    const first = (this.top + row) * width + this.left
    const end = Math.min(this.staleTo[row], width - this.left)
    const goldShown = Number(this.style.showsGold)
    for (let column = this.staleFrom[row]; column < end; column++) {
      const hasGold = Number(gold[first + column] !== 0) & goldShown
      pixels[row * TILE_SIDE + column] = plainPixels[cells[first + column] << hasGold]
    }
  }

  private averageRow({ maze, gold }: Terrain, row: number): void {
    const { shift, showsGold } = this.style
    const { cells, width } = maze
    const top = this.top + (row << shift)
    const bottom = Math.min(maze.height, top + (1 << shift))

    for (let column = this.staleFrom[row]; column < this.staleTo[row]; column++) {
      const left = this.left + (column << shift)
      const right = Math.min(width, left + (1 << shift))
      if (left >= right || top >= bottom) return
      let open = 0
      let piles = 0
      for (let y = top; y < bottom; y++) {
        for (let index = y * width + left, end = y * width + right; index < end; index++) {
          open += cells[index]
          if (showsGold && gold[index] !== 0) piles += cells[index]
        }
      }
      const walls = (right - left) * (bottom - top) - open
      this.pixels[row * TILE_SIDE + column] = this.mix(walls, open - piles, piles)
    }
  }

  private mix(walls: number, bare: number, piles: number): number {
    const wall = this.colors[0]
    const floor = this.colors[1]
    const coin = this.colors[2]
    const all = walls + bare + piles
    return packPixel(
      (wall[0] * walls + floor[0] * bare + coin[0] * piles) / all,
      (wall[1] * walls + floor[1] * bare + coin[1] * piles) / all,
      (wall[2] * walls + floor[2] * bare + coin[2] * piles) / all,
    )
  }
}
