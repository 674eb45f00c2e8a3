import { InputError } from '../../input-error'
import { quote } from '../../wording'
import { checkFileSize } from '../guards'
import { decodeRgba } from '../image/decode-png'
import { pngIn } from '../image/png-chunks'
import { LinkedFiles } from '../linked-file'
import type { Source } from '../source'
import type { Sheet } from './map-art'

/** Red, green, blue and alpha, from 0 to 255. */
export type Color = readonly number[]

/** `#rrggbb` or `#aarrggbb`, with or without the sign. */
export function readColor(text: string | undefined): Color | undefined {
  const [, alpha = 'ff', ...rest] = /^#?(\w\w)?(\w\w)(\w\w)(\w\w)$/.exec(text ?? '') ?? []
  const color = [...rest, alpha].map((digits) => Number(`0x${digits}`))
  return color.length === 4 && !color.includes(NaN) ? color : undefined
}

export function cssColor(text: string | undefined): string | undefined {
  const color = readColor(text)
  return color && `rgb(${color.slice(0, 3).join(' ')})`
}

/** By 255ths, rounded as Qt does. */
const times = (value: number, share: number) => (value * share + ((value * share) >> 8) + 128) >> 8

/** The images that a map draws with, each read once. */
export class Sheets {
  readonly problems = new Set<string>()
  readonly #files: LinkedFiles
  readonly #sheets = new Map<string, Sheet | undefined>()
  #pixels = 0

  constructor(source: Source) {
    this.#files = new LinkedFiles(source)
  }

  /** Undefined if it cannot be had, which `problems` then tells of. */
  get(link: string, clear?: Color, tint?: Color): Sheet | undefined {
    const key = JSON.stringify([link, clear, tint])
    if (this.#sheets.has(key)) return this.#sheets.get(key)
    try {
      this.#sheets.set(
        key,
        tint ? this.#tint(this.get(link, clear), tint) : this.#read(link, clear),
      )
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.problems.add(error.message)
      this.#sheets.set(key, undefined)
    }
    return this.#sheets.get(key)
  }

  lacks(subject: string, name: string): undefined {
    this.problems.add(`the ${subject} ${quote(name)} has no image file`)
  }

  #count = (width: number, height: number): void => {
    checkFileSize(4 * (this.#pixels + width * height), 'the sum of the unpacked images')
    this.#pixels += width * height
  }

  #read(link: string, clear?: Color): Sheet {
    return this.#files.read('image', link, ({ content }) => {
      const { width, height, data } = decodeRgba(pngIn(content), this.#count)
      const [red, green, blue] = clear ?? [-1]
      for (let at = 0; at < data.length; at += 4) {
        const isClear = data[at] === red && data[at + 1] === green && data[at + 2] === blue
        if (isClear && data[at + 3] === 255) data[at + 3] = 0
        const alpha = data[at + 3]
        if (alpha < 255) for (let to = at; to < at + 3; to++) data[to] = times(data[to], alpha)
      }
      return { width, height, data }
    })
  }

  /** In Tiled's steps, which also brighten what is partly clear. */
  #tint(sheet: Sheet | undefined, tint: Color): Sheet | undefined {
    if (!sheet) return undefined
    this.#count(sheet.width, sheet.height)
    const data = sheet.data.slice()
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3]
      for (let channel = 0; channel < 3; channel++) {
        const tinted = times(tint[channel], data[at + channel] + 255 - alpha)
        data[at + channel] = times(times(tinted, alpha), tint[3])
      }
      data[at + 3] = times(alpha, tint[3])
    }
    return { ...sheet, data }
  }
}
