import { Gunzip, Unzlib } from 'fflate'
import { Decompress } from 'fzstd'
import { FILE_LIMIT } from '../guards'
import { isModestFrame } from './zstd-frame'

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const
export type Compression = (typeof COMPRESSIONS)[number]

const UNPACKERS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }
/** Deflate grows at most a thousandfold, so no slice can overshoot by much. */
const SLICE = 2 ** 14

/**
 * Fills `bytes` exactly, or says why the data does not ("is damaged"). It stops as soon as there
 * is too much, so a small file cannot take gigabytes.
 */
export function unpackInto(
  bytes: Uint8Array,
  packed: Uint8Array,
  compression: Compression,
): string | null {
  const tooMuch = `unpacks to more than its size needs (the limit for any data is ${FILE_LIMIT})`
  if (compression === 'zstd' && !isModestFrame(packed)) return `is damaged, or ${tooMuch}`
  let length = 0
  const unpacker = new UNPACKERS[compression]((part) => {
    length += part.length
    // Past the end this throws, which stops the unpacker.
    bytes.set(part, length - part.length)
  })
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      unpacker.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length)
    }
  } catch {
    return length > bytes.length ? tooMuch : 'is damaged'
  }
  return length === bytes.length ? null : 'is cut short'
}
