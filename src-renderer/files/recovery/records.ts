// A journal is a header and then records. A record has its length and a checksum, which tells one
// that a power cut left half written.
import { InputError } from '#core/input-error'

export type Bytes = Uint8Array<ArrayBuffer>

const LENGTH_BYTES = 4
const CHECKSUM_BYTES = 32
const VALUE_HEADER = 'mazewright-value 1\n'

const checksumOf = async (content: Bytes) =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', content))

export async function encodeRecord(content: Bytes): Promise<Blob> {
  const length = new DataView(new ArrayBuffer(LENGTH_BYTES))
  length.setUint32(0, content.length)
  return new Blob([length, await checksumOf(content), content])
}

export const hasHeader = (bytes: Uint8Array, header: string): boolean =>
  new TextDecoder().decode(bytes.subarray(0, header.length)) === header

/** The records before the first fault, and how many can be told apart from there on. */
export async function readRecords(
  journal: Uint8Array,
  ...knownHeaders: string[]
): Promise<{ whole: Bytes[]; lost: number }> {
  const header = knownHeaders.find((known) => hasHeader(journal, known))
  if (!header) throw new InputError('it is damaged, or from a later version')
  let bytes = journal.subarray(header.length) as Bytes
  const start = LENGTH_BYTES + CHECKSUM_BYTES
  const whole: Bytes[] = []
  let lost = 0
  while (bytes.length > 0) {
    const length = bytes.length < start ? 0 : new DataView(bytes.buffer).getUint32(bytes.byteOffset)
    const stored = bytes.subarray(LENGTH_BYTES, start)
    const content = bytes.subarray(start, start + length)
    if (lost === 0 && stored.join() === (await checksumOf(content)).join()) whole.push(content)
    else lost++
    // Past a cut or a stretch of zeros, there is nothing more to count.
    if (lost > 0 && length === 0) break
    bytes = bytes.subarray(start + length)
  }
  return { whole, lost }
}

/** A journal of what is no level: one record, of JSON. */
export const encodeValue = async (value: unknown): Promise<Blob> =>
  new Blob([VALUE_HEADER, await encodeRecord(new TextEncoder().encode(JSON.stringify(value)))])

export async function decodeValue<Value>(bytes: Uint8Array): Promise<Value> {
  const { whole } = await readRecords(bytes, VALUE_HEADER)
  if (whole.length === 0) throw new InputError('it is damaged')
  return JSON.parse(new TextDecoder().decode(whole[0]))
}
