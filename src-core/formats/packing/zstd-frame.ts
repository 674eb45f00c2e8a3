// fzstd takes whatever memory a frame's header asks for, and moves all of it after each block.
// So the frame's outline (RFC 8878, section 3.1.1) is checked before it gets there.
import { LIMITS } from '../../limits'

const MAGIC = 0xfd2fb528
const MOST_BYTES_MOVED = 2 ** 36
const RUN_LENGTH_BLOCK = 1

/** Whether the bytes are one frame that can be unpacked in reasonable memory and time. */
export function isModestFrame(bytes: Uint8Array): boolean {
  let at = 0
  const take = (count: number) =>
    bytes.subarray(at, (at += count)).reduceRight((value, byte) => value * 256 + byte, 0)
  if (take(4) !== MAGIC) return false
  const flags = take(1)
  const isOneSegment = Boolean(flags & 0x20)
  const windowExponent = isOneSegment ? 0 : 11 + (take(1) >> 3)
  take([0, 1, 2, 4][flags & 3])
  const contentSize = take([Number(isOneSegment), 2, 4, 8][flags >> 6])
  const window = isOneSegment ? contentSize : 2 ** windowExponent
  if (Math.max(window, contentSize) > LIMITS.fileBytes) return false

  for (let moved = 0; at < bytes.length && moved <= MOST_BYTES_MOVED; moved += window) {
    const block = take(3)
    at += ((block >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : block >> 3
    const isLast = block & 1
    if (isLast) return at + (flags & 4) === bytes.length
  }
  return false
}
