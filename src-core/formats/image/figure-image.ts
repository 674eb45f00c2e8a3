import { encode } from 'fast-png'
import type { Figure } from '../../sprites/figure'
import { Raster } from '../../art/raster'
import { rasterize } from '../../art/rasterize'
import { remember } from '../../remember'
import { userImage } from './user-picture'

const MOST_REMEMBERED_PIXELS = 2 ** 25

export function figureImage(figure: Figure, side: number): Raster {
  const own = userImage(figure, side)
  const image = own ?? new Raster(side, side)
  rasterize(image, [...(own ? [] : figure.shapes), ...(figure.overlay ?? [])])
  return image
}

/** Draws each figure once. */
export const figureImages = (side: number): ((figure: Figure) => Raster) =>
  remember((figure) => figureImage(figure, side), MOST_REMEMBERED_PIXELS / side ** 2)

export function encodePng(image: Raster, text?: Record<string, string>): Uint8Array<ArrayBuffer> {
  const { width, height, channels, data } = image
  return encode({ width, height, channels, data, text }).slice()
}
