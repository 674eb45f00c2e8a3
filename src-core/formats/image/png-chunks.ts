import { InputError } from '../../input-error'
import { crc32 } from '../../checksums'
import { quote } from '../../wording'

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47]
const FIRST_CHUNK = 8
/** A chunk's length, type and checksum. */
const FRAMING = 12

export const isPng = (content: Uint8Array | string): content is Uint8Array =>
  SIGNATURE.every((byte, at) => content[at] === byte)

export function pngIn(content: Uint8Array | string): Uint8Array {
  if (isPng(content)) return content
  throw new InputError('the file is not a PNG image')
}

export const damaged = (problem: string): InputError =>
  new InputError(`the PNG image is damaged: ${problem}`)

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)

export function* chunksOf(png: Uint8Array): Generator<{ type: string; data: Uint8Array }, void> {
  const view = viewOf(png)
  for (let at = FIRST_CHUNK; ;) {
    const end = at + FRAMING + (at + FRAMING <= png.length ? view.getUint32(at) : 0)
    if (end > png.length) throw damaged('it is cut short')
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8))
    if (type === 'IEND') return
    if (crc32(png.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) {
      throw damaged(`the checksum of its ${quote(type)} chunk is wrong`)
    }
    yield { type, data: png.subarray(at + 8, end - 4) }
    at = end
  }
}
