const OPAQUE = 255

/** An image to draw on, in red, green, blue and, if it has four channels, alpha. */
export class Raster {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly channels: 3 | 4 = 4,
    readonly data: Uint8Array<ArrayBuffer> = new Uint8Array(width * height * channels),
  ) {}

  fill(
    left: number,
    top: number,
    width: number,
    height: number,
    color: ArrayLike<number>,
    opacity = 1,
  ): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.blend(x, y, color, 0, opacity)
    }
  }

  /** Sets every channel of every pixel. */
  fillAll(color: ArrayLike<number>): void {
    const { data } = this
    data.set(color)
    for (let done = color.length; done < data.length; done *= 2) data.copyWithin(done, 0, done)
  }

  /** Draws an image that has alpha. */
  stamp({ width, height, data }: Raster, left: number, top: number, opacity = 1): void {
    for (let y = 0, from = 0; y < height; y++) {
      for (let x = 0; x < width; x++, from += 4) {
        if (data[from + 3] > 0)
          this.blend(left + x, top + y, data, from, (opacity * data[from + 3]) / OPAQUE)
      }
    }
  }

  /** Lays the color that starts at `color[from]` over a pixel. */
  blend(x: number, y: number, color: ArrayLike<number>, from: number, opacity: number): void {
    const { data } = this
    const at = (y * this.width + x) * this.channels
    let share = opacity
    if (this.channels === 4) {
      const together = opacity + (data[at + 3] / OPAQUE) * (1 - opacity)
      data[at + 3] = Math.round(OPAQUE * together)
      share = together && opacity / together
    }
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] += Math.round((color[from + channel] - data[at + channel]) * share)
    }
  }

  /** Of an image with alpha. Enlarging keeps pixels sharp; shrinking takes their mean. */
  resized(width: number, height: number): Raster {
    const result = new Raster(width, height)
    const span = (at: number, from: number, to: number) => {
      const start = Math.floor(((to >= from ? at + 0.5 : at) * from) / to)
      return [start, to >= from ? start + 1 : Math.floor(((at + 1) * from) / to)]
    }
    for (let y = 0; y < height; y++) {
      const [top, bottom] = span(y, this.height, height)
      for (let x = 0; x < width; x++) {
        const [left, right] = span(x, this.width, width)
        result.data.set(this.#mean(left, top, right, bottom), 4 * (y * width + x))
      }
    }
    return result
  }

  #mean(left: number, top: number, right: number, bottom: number): number[] {
    const sums = [0, 0, 0]
    let alphas = 0
    for (let y = top; y < bottom; y++) {
      for (let at = 4 * (y * this.width + left), x = left; x < right; x++, at += 4) {
        const alpha = this.data[at + 3]
        alphas += alpha
        for (let channel = 0; channel < 3; channel++)
          sums[channel] += alpha * this.data[at + channel]
      }
    }
    const alpha = alphas / ((right - left) * (bottom - top))
    return [...sums.map((sum) => sum / (alphas || 1)), alpha].map(Math.round)
  }
}
