import { withRoom } from '../with-room'
import { checkFileSize } from './guards'

const DIGIT_ZERO = 48
const MOST_DIGITS = 10
const encoder = new TextEncoder()

/** Builds a UTF-8 file without holding it as a string too, and refuses one too large to open. */
export class ByteWriter {
  #buffer = new Uint8Array(4096)
  #length = 0

  text(text: string): this {
    for (let rest = text; rest;) {
      this.#reserve(rest.length + 3)
      const { read, written } = encoder.encodeInto(rest, this.#buffer.subarray(this.#length))
      this.#length += written
      rest = rest.slice(read)
    }
    return this
  }

  line(text = ''): this {
    return this.text(`${text}\n`)
  }

  /** One ASCII character for each value: `symbols[value]`. */
  symbols(values: Uint8Array, symbols: string): this {
    this.#reserve(values.length)
    const codes = encoder.encode(symbols)
    const buffer = this.#buffer
    const start = this.#length
    for (let index = 0; index < values.length; index++) buffer[start + index] = codes[values[index]]
    this.#length += values.length
    return this
  }

  numbers(values: Uint8Array | Uint16Array | Uint32Array, separator: string): this {
    this.#reserve(values.length * (MOST_DIGITS + separator.length))
    const buffer = this.#buffer
    let end = this.#length
    for (let index = 0; index < values.length; index++) {
      for (let at = 0; index > 0 && at < separator.length; at++) {
        buffer[end++] = separator.charCodeAt(at)
      }
      let value = values[index]
      for (let bound = 10; bound <= value; bound *= 10) end++
      let digitAt = end++
      do {
        buffer[digitAt--] = DIGIT_ZERO + (value % 10)
        value = (value / 10) >>> 0
      } while (value > 0)
    }
    this.#length = end
    return this
  }

  symbolRows(grid: Uint8Array, width: number, symbols: string): this {
    for (let at = 0; at < grid.length; at += width) {
      this.symbols(grid.subarray(at, at + width), symbols).line()
    }
    return this
  }

  /** The last row ends with a plain line end. */
  numberRows(
    grid: Uint8Array | Uint16Array | Uint32Array,
    width: number,
    separator: string,
    rowEnd = '\n',
  ): this {
    for (let at = 0; at < grid.length; at += width) {
      this.numbers(grid.subarray(at, at + width), separator)
      this.text(at + width < grid.length ? rowEnd : '\n')
    }
    return this
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#checkSize()
    return this.#buffer.slice(0, this.#length)
  }

  #checkSize(): void {
    checkFileSize(this.#length, 'the file to be written')
  }

  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#buffer.length) return
    this.#checkSize()
    this.#buffer = withRoom(this.#buffer, this.#length + bytes)
  }
}
