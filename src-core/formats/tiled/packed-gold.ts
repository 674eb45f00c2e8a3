// Gold on more cells than Tiled could handle as objects travels as one property, encoded as a tile
// layer is: 32-bit little-endian numbers, zlib, base64.
import { zlibSync } from 'fflate'
import { LIMITS } from '../../limits'
import { fromBase64, toBase64 } from '../packing/base64'
import { unpackInto } from '../packing/unpack'

export const packGold = (gold: Uint32Array): string =>
  toBase64(zlibSync(new Uint8Array(gold.buffer, gold.byteOffset, gold.byteLength), { level: 1 }))

/** False if the text is not the gold of a level of this size. */
export function unpackGold(text: string, gold: Uint32Array): boolean {
  const packed = fromBase64(text)
  const isWhole = packed !== null && !unpackInto(new Uint8Array(gold.buffer), packed, 'zlib')
  return isWhole && gold.every((amount) => amount <= LIMITS.gold.max)
}
