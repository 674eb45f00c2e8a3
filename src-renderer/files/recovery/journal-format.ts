// A level's journal. The first three records are a snapshot: the level as JSON without its grids,
// its cells, and its gold. Each later one holds changes, as JSON.
// The snapshot is no level file, because the largest takes seconds to write.
import { applyChange, type Change } from '#core/edit/change'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { levelFromData, type LevelData } from '#core/level/level-data'
import { DEFAULT_RULES } from '#core/level/rules'
import { encodeRecord, readRecords, type Bytes } from './records'
import { packRuns, unpackRuns } from './run-lengths'

const HEADER = 'mazewright-journal 2\n'
// Version 1 is laid out alike. It lacks later kinds, fields and rules, which get their defaults.
const KNOWN_HEADERS = [HEADER, 'mazewright-journal 1\n']

export async function encodeSnapshot({ cells, gold, ...rest }: LevelData): Promise<Blob> {
  const records = [toJson(rest), packRuns(cells), packRuns(gold)].map(encodeRecord)
  return new Blob([HEADER, ...(await Promise.all(records))])
}

export const encodeChanges = (changes: readonly Change[]): Promise<Blob> =>
  encodeRecord(toJson(changes))

/** Counts of records of changes. Damage can hide some, so `lost` is the least that it may be. */
export interface Damage {
  kept: number
  lost: number
}

/** The level as of the last record before any damage. */
export async function replayJournal(
  bytes: Uint8Array,
): Promise<{ level: Level; damage: Damage | null }> {
  const { whole, lost } = await readRecords(bytes, ...KNOWN_HEADERS)
  const [rest, cells, gold, ...edits] = whole
  if (!gold) throw new InputError('it is damaged')

  const data = fromJson<Omit<LevelData, 'cells' | 'gold'>>(rest)
  const level = levelFromData({
    ...data,
    cells: unpackRuns(cells, new Uint8Array(data.width * data.height)),
    gold: unpackRuns(gold, new Uint32Array(data.width * data.height)),
  })
  for (const change of edits.flatMap(fromJson<Change[]>)) applyChange(level, withPatches(change))
  return { level, damage: lost > 0 ? { kept: edits.length, lost } : null }
}

export function toJson(value: unknown): Bytes {
  const flatten = (_key: string, part: unknown) =>
    part instanceof Map || part instanceof Uint32Array ? [...part] : part
  return new TextEncoder().encode(JSON.stringify(value, flatten))
}

export function fromJson<Value>(bytes: Bytes): Value {
  return JSON.parse(new TextDecoder().decode(bytes), (key, part) => {
    if (key === 'properties') return new Map(part)
    return key === 'rules' ? { ...DEFAULT_RULES, ...part } : part
  })
}

/** JSON holds a patch as a plain list. */
export function withPatches(change: Change): Change {
  if ('patch' in change) return { ...change, patch: Uint32Array.from(change.patch) }
  if (change.type !== 'grids') return change
  const [before, after] = [change.before, change.after].map((grids) => ({
    ...grids,
    cells: Uint32Array.from(grids.cells),
    gold: Uint32Array.from(grids.gold),
  }))
  return { ...change, before, after }
}
