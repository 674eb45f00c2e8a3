import ADLER32 from 'adler-32'
import CRC32 from 'crc-32'

/** As PNG and gzip use it. */
export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0

/** As zlib uses it. */
export const adler32 = (bytes: Uint8Array): number => ADLER32.buf(bytes) >>> 0
