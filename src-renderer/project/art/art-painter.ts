import { shallowRef } from 'vue'
import type { MapArt } from '#core/formats/map-art/map-art'
import { boxOf, chain, inverse, moved, scaled } from '#core/formats/map-art/matrix'
import { paintArt } from '#core/formats/map-art/paint'
import { InputError } from '#core/input-error'
import type { Rect } from '#core/maze/region'
import { pixelsOf, type Frame } from '#drawing/frame'

const CHUNK = 256
const MS_A_FRAME = 10
const SPARE_CHUNKS = 128

/** The chunks in view as one picture, which leaves no seams when it is stretched. */
interface Patch {
  canvas: OffscreenCanvas
  scale: number
  /** In chunks. */
  range: Rect
  missing: [x: number, y: number][]
}

/** Draws a map's art from chunks that are painted as they come into view, a few in each frame. */
export class ArtPainter {
  /** Why it has given up. */
  readonly problem = shallowRef<string>()
  readonly #chunks = new Map<string, ImageData>()
  readonly #passes = shallowRef(0)
  #patch?: Patch

  constructor(private readonly art: MapArt) {}

  draw(frame: Frame, strength: number): void {
    if (this.problem.value) return
    const { context, level } = frame
    const { fromCells, background, problems } = this.art
    const toScreen = chain(inverse(fromCells!), scaled(frame.cell), moved(frame.left, frame.top))
    const zoom = Math.sqrt(Math.abs(toScreen[0] * toScreen[3] - toScreen[1] * toScreen[2]))
    const scale = Math.min(1, 2 ** Math.round(Math.log2(zoom)))
    // With a cell more on each side, for what juts out.
    const { x, y, width, height } = frame.visible
    const cells = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }
    const box = boxOf(chain(fromCells!, scaled(scale / CHUNK)), cells)
    const [left, top] = [Math.floor(box.x), Math.floor(box.y)]
    const [right, bottom] = [Math.ceil(box.x + box.width), Math.ceil(box.y + box.height)]
    const range = { x: left, y: top, width: right - left, height: bottom - top }
    // Cells far from square would need a picture without end.
    if (!(range.width * range.height <= 4096)) return
    const patch = this.#patchFor(scale, range)
    try {
      this.#fill(patch)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.problem.value = error.message
    }

    context.save()
    context.globalAlpha = strength
    if (problems.length === 0 && background) {
      context.fillStyle = background
      context.fillRect(...pixelsOf(frame, 0, 0, level.width, level.height))
    }
    context.imageSmoothingEnabled = zoom < 2 * scale && zoom !== scale
    context.transform(...chain(moved(left * CHUNK, top * CHUNK), scaled(1 / scale), toScreen))
    context.drawImage(patch.canvas, 0, 0)
    context.restore()
  }

  #patchFor(scale: number, range: Rect): Patch {
    const old = this.#patch
    if (old?.scale === scale && JSON.stringify(old.range) === JSON.stringify(range)) return old
    const canvas = new OffscreenCanvas(range.width * CHUNK, range.height * CHUNK)
    const context = canvas.getContext('2d')!
    // What was in view stands in for the chunks that are still to come.
    if (old) {
      const grown = scale / old.scale
      const [x, y] = (['x', 'y'] as const).map((axis) => old.range[axis] * grown - range[axis])
      const { width, height } = old.canvas
      context.drawImage(old.canvas, x * CHUNK, y * CHUNK, width * grown, height * grown)
    }
    const missing = Array.from(
      { length: range.width * range.height },
      (_, at): [number, number] => [at % range.width, Math.floor(at / range.width)],
    )
    const excess = this.#chunks.size - missing.length - SPARE_CHUNKS
    for (const key of [...this.#chunks.keys()].slice(0, Math.max(0, excess)))
      this.#chunks.delete(key)
    return (this.#patch = { canvas, scale, range, missing })
  }

  #fill(patch: Patch): void {
    const { canvas, scale, range } = patch
    const end = performance.now() + MS_A_FRAME
    patch.missing = patch.missing.filter(([column, row]) => {
      const [x, y] = [(range.x + column) * CHUNK, (range.y + row) * CHUNK]
      const key = `${scale} ${x} ${y}`
      let chunk = this.#chunks.get(key)
      if (!chunk && performance.now() > end) return true
      if (!chunk) {
        const { data } = paintArt(this.art, { x, y, width: CHUNK, height: CHUNK }, scale)
        chunk = new ImageData(new Uint8ClampedArray(data.buffer), CHUNK)
      }
      // The longest unused come first.
      this.#chunks.delete(key)
      this.#chunks.set(key, chunk)
      canvas.getContext('2d')!.putImageData(chunk, column * CHUNK, row * CHUNK)
      return false
    })
    void this.#passes.value
    if (patch.missing.length > 0) queueMicrotask(() => this.#passes.value++)
  }
}
