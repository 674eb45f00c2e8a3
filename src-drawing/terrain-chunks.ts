import { rememberWith } from '#core/remember'
import type { Figure } from '#core/sprites/figure'
import { TerrainArt } from '#core/art/terrain'
import type { Look } from '#core/level/look'
import type { Maze } from '#core/maze/maze'
import { imageOf } from './sprites'
import type { Frame } from './frame'
import type { Palette } from './palette'

const CHUNK_PIXELS = 384
/** Past what is in sight. */
const SPARE_CHUNKS = 24

interface Chunk {
  readonly canvas: OffscreenCanvas
  /** The cells that it shows, and a ring around them. */
  readonly cells: Uint8Array
  isDrawn: boolean
}

const artOf = rememberWith((look: Look) =>
  rememberWith((palette: Palette) => new TerrainArt(look, palette)),
)

/** A look's tiles, put together into larger images so that a frame draws few. */
export class TerrainChunks {
  /** Least recently drawn first. */
  private readonly chunks = new Map<string, Chunk>()
  private art?: TerrainArt
  private cell = 0

  draw({ context, level, palette, cell, visible, left, top }: Frame): void {
    const art = artOf(level.look)(palette)
    if (art !== this.art || cell !== this.cell) this.chunks.clear()
    Object.assign(this, { art, cell })
    const side = Math.ceil(CHUNK_PIXELS / cell)
    let count = 0
    for (let y = visible.y - (visible.y % side); y < visible.y + visible.height; y += side) {
      for (let x = visible.x - (visible.x % side); x < visible.x + visible.width; x += side) {
        context.drawImage(this.imageAt(level.maze, x, y, side), left + x * cell, top + y * cell)
        count++
      }
    }
    for (const key of this.chunks.keys()) {
      if (this.chunks.size > count + SPARE_CHUNKS) this.chunks.delete(key)
    }
  }

  private imageAt(maze: Maze, left: number, top: number, side: number): OffscreenCanvas {
    const key = `${left} ${top}`
    const chunk = this.chunks.get(key) ?? {
      canvas: new OffscreenCanvas(side * this.cell, side * this.cell),
      cells: new Uint8Array((side + 2) ** 2),
      isDrawn: false,
    }
    this.chunks.delete(key)
    this.chunks.set(key, chunk)

    const stale = new Set<number>()
    for (let at = 0, y = top - 1; y <= top + side; y++) {
      for (let x = left - 1; x <= left + side; x++, at++) {
        const now = maze.contains(x, y) ? 1 + maze.cells[y * maze.width + x] : 0
        if (chunk.isDrawn && chunk.cells[at] !== now) markAround(stale, at, side + 2)
        chunk.cells[at] = now
      }
    }
    if (!chunk.isDrawn || stale.size > 0) {
      const context = chunk.canvas.getContext('2d')!
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          if (chunk.isDrawn && !stale.has((y + 1) * (side + 2) + x + 1)) continue
          const [across, down] = [x * this.cell, y * this.cell]
          const put = (tile: Figure) => context.drawImage(imageOf(tile, this.cell), across, down)
          if (chunk.isDrawn) context.clearRect(across, down, this.cell, this.cell)
          if (maze.contains(left + x, top + y)) this.art!.forEachTile(maze, left + x, top + y, put)
        }
      }
    }
    chunk.isDrawn = true
    return chunk.canvas
  }
}

function markAround(marked: Set<number>, at: number, width: number): void {
  for (const row of [at - width, at, at + width])
    marked
      .add(row - 1)
      .add(row)
      .add(row + 1)
}
