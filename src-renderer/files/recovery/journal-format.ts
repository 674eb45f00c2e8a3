// A journal is a header and then records: first a snapshot, which is a level file, and after it
// the changes made since, as JSON. A record is its length and a gzip member, whose checksum tells
// one that a power cut left half written.
import { applyChange, type Change } from '#core/edit/change'
import { readLevel, writeLevel } from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'

const HEADER = 'mazewright-journal 1\n'
const LENGTH_BYTES = 4

export async function encodeSnapshot(level: Level): Promise<Blob> {
  return new Blob([HEADER, await encodeRecord(writeLevel(level).bytes)])
}

export const encodeChanges = (changes: readonly Change[]): Promise<Blob> =>
  encodeRecord(JSON.stringify(changes, flatten))

/** The level as of the last whole record. */
export async function replayJournal(bytes: Uint8Array): Promise<Level> {
  const isKnown = new TextDecoder().decode(bytes.subarray(0, HEADER.length)) === HEADER
  if (!isKnown) throw new InputError('it is damaged, or from a later version')
  let level: Level | undefined
  for await (const record of decodeRecords(bytes.subarray(HEADER.length))) {
    if (!level) level = readLevel(record, { from: 'level' }).level
    else for (const change of parseChanges(record)) applyChange(level, change)
  }
  if (!level) throw new InputError('it is damaged')
  return level
}

const parseChanges = (record: Uint8Array): Change[] =>
  JSON.parse(new TextDecoder().decode(record), revive)

function flatten(_key: string, value: unknown): unknown {
  return value instanceof Map || value instanceof Uint32Array ? [...value] : value
}

function revive(key: string, value: unknown): unknown {
  if (key === 'properties') return new Map(value as [string, string][])
  const isPatch = key === 'patch' || key === 'cells' || key === 'gold'
  return isPatch ? Uint32Array.from(value as number[]) : value
}

function pipe(content: Uint8Array | string, through: GenericTransformStream): Response {
  return new Response(new Blob([content as BlobPart]).stream().pipeThrough(through))
}

async function encodeRecord(content: Uint8Array | string): Promise<Blob> {
  const packed = await pipe(content, new CompressionStream('gzip')).arrayBuffer()
  const length = new DataView(new ArrayBuffer(LENGTH_BYTES))
  length.setUint32(0, packed.byteLength)
  return new Blob([length, packed])
}

async function* decodeRecords(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  while (bytes.length > LENGTH_BYTES) {
    const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0)
    const unpacking = pipe(bytes.subarray(LENGTH_BYTES, end), new DecompressionStream('gzip'))
    const content = await unpacking.arrayBuffer().catch(() => null)
    if (!content) return
    yield new Uint8Array(content)
    bytes = bytes.subarray(end)
  }
}
