import { pixelsOf, type Frame } from './frame'

const LEAST_DOT = 3

let scratch: { canvas: OffscreenCanvas; image: ImageData } | undefined

/**
 * Colors many cells in one drawing call: things when cells are tiny, or an overlay. Cells under
 * three pixels share a dot, so the cost is bounded by the canvas and not by the level.
 */
export class Dots {
  /** Cells across a dot. */
  readonly step: number
  private readonly left: number
  private readonly top: number
  private readonly columns: number
  private readonly rows: number
  private pixels?: Uint32Array

  constructor(private readonly frame: Frame) {
    const { x, y, width, height } = frame.visible
    this.step = Math.max(1, Math.ceil((LEAST_DOT * frame.ratio) / frame.cell))
    this.left = x - (x % this.step)
    this.top = y - (y % this.step)
    this.columns = Math.ceil((x + width - this.left) / this.step)
    this.rows = Math.ceil((y + height - this.top) / this.step)
  }

  /** `pixel` comes from `pixelOf`. A cell out of sight is passed over. */
  set(x: number, y: number, pixel: number): void {
    const column = Math.floor((x - this.left) / this.step)
    const row = Math.floor((y - this.top) / this.step)
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return
    this.pixels ??= this.clearedPixels()
    this.pixels[row * this.columns + column] = pixel
  }

  /** Asks for the pixel of one cell of each dot, by the cell's index; 0 leaves it clear. */
  sample(pixelAt: (index: number) => number): void {
    const { visible, level } = this.frame
    for (let y = this.top; y < visible.y + visible.height; y += this.step) {
      for (let x = this.left; x < visible.x + visible.width; x += this.step) {
        const pixel = pixelAt(y * level.width + x)
        if (pixel !== 0) this.set(x, y, pixel)
      }
    }
  }

  /** Dots share one buffer: draw each before setting another. */
  draw(): void {
    if (!this.pixels || !scratch) return
    const { frame, left, top, step, columns, rows } = this
    scratch.canvas.getContext('2d')!.putImageData(scratch.image, 0, 0)
    frame.context.imageSmoothingEnabled = false
    frame.context.drawImage(
      scratch.canvas,
      ...pixelsOf(frame, left, top, columns * step, rows * step),
    )
  }

  private clearedPixels(): Uint32Array {
    const { columns, rows } = this
    if (scratch?.image.width !== columns || scratch.image.height !== rows) {
      scratch = { canvas: new OffscreenCanvas(columns, rows), image: new ImageData(columns, rows) }
    }
    return new Uint32Array(scratch.image.data.buffer).fill(0)
  }
}
