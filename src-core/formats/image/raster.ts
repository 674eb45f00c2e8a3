import { encode } from 'fast-png'
import type { Color, Shape } from './art'

const SAMPLES_A_SIDE = 4
const OPAQUE = 255

/** An image to draw on, in red, green, blue and, if it has four channels, alpha. */
export class Raster {
  readonly data: Uint8Array

  constructor(
    readonly width: number,
    readonly height: number,
    readonly channels: 3 | 4,
  ) {
    this.data = new Uint8Array(width * height * channels)
  }

  /** Shapes drawn smooth on a clear square. */
  static of(shapes: readonly Shape[], size: number): Raster {
    const raster = new Raster(size, size, 4)
    const topFirst = [...shapes].reverse()
    for (let pixel = 0; pixel < size * size; pixel++) {
      const hits: Color[] = []
      for (let sample = 0; sample < SAMPLES_A_SIDE ** 2; sample++) {
        const x = (pixel % size) + ((sample % SAMPLES_A_SIDE) + 0.5) / SAMPLES_A_SIDE
        const y =
          Math.floor(pixel / size) + (Math.floor(sample / SAMPLES_A_SIDE) + 0.5) / SAMPLES_A_SIDE
        const shape = topFirst.find((shape) => covers(shape, x / size, y / size))
        if (shape) hits.push(shape.color)
      }
      const mean = (channel: number) =>
        hits.reduce((sum, color) => sum + color[channel], 0) / hits.length
      raster.data.set(
        [mean(0), mean(1), mean(2), (OPAQUE * hits.length) / SAMPLES_A_SIDE ** 2],
        pixel * 4,
      )
    }
    return raster
  }

  fill(
    left: number,
    top: number,
    width: number,
    height: number,
    color: ArrayLike<number>,
    opacity = 1,
  ): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.#blend(x, y, color, 0, opacity)
    }
  }

  /** Draws an image that has alpha. */
  stamp({ width, height, data }: Raster, left: number, top: number): void {
    for (let y = 0, from = 0; y < height; y++) {
      for (let x = 0; x < width; x++, from += 4) {
        if (data[from + 3] > 0) this.#blend(left + x, top + y, data, from, data[from + 3] / OPAQUE)
      }
    }
  }

  toPng(text?: Record<string, string>): Uint8Array<ArrayBuffer> {
    const { width, height, channels, data } = this
    return encode({ width, height, channels, data, text }).slice()
  }

  #blend(x: number, y: number, color: ArrayLike<number>, from: number, opacity: number): void {
    const { data } = this
    const at = (y * this.width + x) * this.channels
    // Where there is alpha, nothing is drawn over anything else.
    const share = this.channels === 4 ? 1 : opacity
    if (this.channels === 4) data[at + 3] = Math.round(OPAQUE * opacity)
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] += Math.round((color[from + channel] - data[at + channel]) * share)
    }
  }
}

function covers(shape: Shape, x: number, y: number): boolean {
  if ('radius' in shape) return Math.hypot(x - shape.center[0], y - shape.center[1]) <= shape.radius
  // A point is inside if a ray from it crosses the outline an odd number of times.
  return shape.corners.reduce((inside, [fromX, fromY], index, corners) => {
    const [toX, toY] = corners[(index + 1) % corners.length]
    const crosses =
      fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)
    return inside !== crosses
  }, false)
}
