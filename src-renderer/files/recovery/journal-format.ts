// A journal is a header and then records. The first three are a snapshot: the level as JSON
// without its grids, its cells, and its gold. Each later one holds changes, as JSON. A record has
// its length and a checksum, which tells one that a power cut left half written.
// The snapshot is no level file, because the largest takes seconds to write.
import { applyChange, type Change } from '#core/edit/change'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { levelFromData, type LevelData } from '#core/level/level-data'
import { packRuns, unpackRuns } from './run-lengths'

type Bytes = Uint8Array<ArrayBuffer>

const HEADER = 'mazewright-journal 1\n'
const LENGTH_BYTES = 4
const CHECKSUM_BYTES = 32

export async function encodeSnapshot({ cells, gold, ...rest }: LevelData): Promise<Blob> {
  const records = [toJson(rest), packRuns(cells), packRuns(gold)].map(encodeRecord)
  return new Blob([HEADER, ...(await Promise.all(records))])
}

export const encodeChanges = (changes: readonly Change[]): Promise<Blob> =>
  encodeRecord(toJson(changes))

/** The level as of the last whole record. */
export async function replayJournal(bytes: Uint8Array): Promise<Level> {
  const isKnown = new TextDecoder().decode(bytes.subarray(0, HEADER.length)) === HEADER
  if (!isKnown) throw new InputError('it is damaged, or from a later version')
  const [rest, cells, gold, ...edits] = await wholeRecords(bytes.subarray(HEADER.length) as Bytes)
  if (!gold) throw new InputError('it is damaged')

  const data = fromJson<Omit<LevelData, 'cells' | 'gold'>>(rest)
  const level = levelFromData({
    ...data,
    cells: unpackRuns(cells, new Uint8Array(data.width * data.height)),
    gold: unpackRuns(gold, new Uint32Array(data.width * data.height)),
  })
  for (const change of edits.flatMap(fromJson<Change[]>)) applyChange(level, change)
  return level
}

function toJson(value: unknown): Bytes {
  const flatten = (_key: string, part: unknown) =>
    part instanceof Map || part instanceof Uint32Array ? [...part] : part
  return new TextEncoder().encode(JSON.stringify(value, flatten))
}

function fromJson<Value>(bytes: Bytes): Value {
  return JSON.parse(new TextDecoder().decode(bytes), (key, part) => {
    if (key === 'properties') return new Map(part)
    return key === 'patch' || key === 'cells' || key === 'gold' ? Uint32Array.from(part) : part
  })
}

const checksumOf = async (content: Bytes) =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', content))

async function encodeRecord(content: Bytes): Promise<Blob> {
  const length = new DataView(new ArrayBuffer(LENGTH_BYTES))
  length.setUint32(0, content.length)
  return new Blob([length, await checksumOf(content), content])
}

async function wholeRecords(bytes: Bytes): Promise<Bytes[]> {
  const start = LENGTH_BYTES + CHECKSUM_BYTES
  const records: Bytes[] = []
  while (bytes.length >= start) {
    const end = start + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0)
    const [stored, content] = [bytes.subarray(LENGTH_BYTES, start), bytes.subarray(start, end)]
    if (stored.join() !== (await checksumOf(content)).join()) break
    records.push(content)
    bytes = bytes.subarray(end)
  }
  return records
}
