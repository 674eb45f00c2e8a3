import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate'
import { Decompress } from 'fzstd'
import { FILE_LIMIT } from '../guards'
import { adler32, crc32 } from '../../checksums'
import { isModestFrame } from './zstd-frame'

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const
export type Compression = (typeof COMPRESSIONS)[number]

const UNPACKERS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }
/** Deflate grows at most a thousandfold, so no slice can overshoot by much. */
const SLICE = 2 ** 14
const MOST_SPARE_BYTES = 1024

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
  const append = (part: Uint8Array) => {
    length += part.length
    // Past the end this throws, which stops the unpacker.
    bytes.set(part, length - part.length)
  }
  try {
    if (compression !== 'zstd' && bytes.length < SLICE && packed.length < SLICE) {
      // A stream costs much to set up, and an infinite map has thousands of small chunks.
      const atOnce = compression === 'zlib' ? unzlibSync : gunzipSync
      append(atOnce(packed, { out: new Uint8Array(bytes.length + 1) }))
    } else {
      const stream = new UNPACKERS[compression](append)
      for (let at = 0; at < packed.length; at += SLICE) {
        stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length)
      }
    }
  } catch {
    return length > bytes.length ? tooMuch : 'is damaged'
  }
  if (length < bytes.length) return 'is cut short'
  return checksumFits(bytes, packed, compression) ? null : 'does not match its checksum'
}

/** fflate does not look at it. */
function checksumFits(bytes: Uint8Array, packed: Uint8Array, compression: Compression): boolean {
  const trailer = new DataView(Uint8Array.from(packed.subarray(-8)).buffer)
  if (trailer.byteLength < 8) return false
  if (compression === 'zlib') return endsNearly(packed, adler32(bytes))
  return compression === 'zstd' || trailer.getUint32(0, true) === crc32(bytes)
}

/** Some programs leave a few spare bytes after the checksum. */
function endsNearly(packed: Uint8Array, checksum: number): boolean {
  const end = new DataView(Uint8Array.from(packed.subarray(-4 - MOST_SPARE_BYTES)).buffer)
  for (let at = end.byteLength - 4; at >= 0; at--) if (end.getUint32(at) === checksum) return true
  return false
}
