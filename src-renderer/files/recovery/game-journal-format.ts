// A game's journal. Each record is JSON, and has what is new since the one before: levels that the
// journal has not seen, changes to those that it has, and the outline if that has changed.
// Types and looks, which may hold large pictures, are in the outline alone.
import { applyChange, type Change } from '#core/edit/change'
import { fromBase64, toBase64 } from '#core/formats/packing/base64'
import type { DamagedLevel, GameDetails, StoredGame } from '#core/game/game'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { levelFromData, type LevelData } from '#core/level/level-data'
import { DEFAULT_LOOK, type Look } from '#core/level/look'
import type { ThingType } from '#core/level/thing-type'
import { fromJson, toJson, withPatches, type Damage } from './journal-format'
import { encodeRecord, hasHeader, readRecords } from './records'
import { packRuns, unpackRuns } from './run-lengths'

export const GAME_HEADER = 'mazewright-game-journal 1\n'

export interface KeptOutline extends Omit<GameDetails, 'words'> {
  /** As entries: a word's key may be one that the journal reads in a way of its own. */
  words: [string, string][]
  types: readonly ThingType[]
  looks: Look[]
  /** `look` is a place in `looks`. */
  levels: ({ key: string; intro: string; look: number } | DamagedLevel)[]
}

export interface GameRecord<Data = LevelData> {
  outline?: KeptOutline
  added: [key: string, level: Data][]
  changed: [key: string, changes: Change[]][]
}

type KeptLevel = Omit<LevelData, 'cells' | 'gold'> & Record<'cells' | 'gold', string>

const UNSHARED = { types: [], look: DEFAULT_LOOK }

const keptLevel = (data: LevelData): KeptLevel => ({
  ...data,
  ...UNSHARED,
  cells: toBase64(packRuns(data.cells)),
  gold: toBase64(packRuns(data.gold)),
})

const levelOf = (kept: KeptLevel): Level =>
  levelFromData({
    ...kept,
    cells: unpackRuns(fromBase64(kept.cells)!, new Uint8Array(kept.width * kept.height)),
    gold: unpackRuns(fromBase64(kept.gold)!, new Uint32Array(kept.width * kept.height)),
  })

const keptChange = (change: Change): Change =>
  change.type === 'settings'
    ? { type: 'settings', before: {}, after: { ...change.after, ...UNSHARED } }
    : change

export function encodeGameRecord({ outline, added, changed }: GameRecord): Promise<Blob> {
  const record: GameRecord<KeptLevel> = {
    outline,
    added: added.map(([key, data]) => [key, keptLevel(data)]),
    changed: changed.map(([key, changes]) => [key, changes.map(keptChange)]),
  }
  return encodeRecord(toJson(record))
}

export const isGameJournal = (bytes: Uint8Array): boolean => hasHeader(bytes, GAME_HEADER)

/** The game as of the last record before any damage. */
export async function replayGameJournal(
  bytes: Uint8Array,
): Promise<{ game: StoredGame; damage: Damage | null }> {
  const { whole, lost } = await readRecords(bytes, GAME_HEADER)
  const byKey = new Map<string, Level>()
  let last: KeptOutline | undefined
  for (const { outline, added, changed } of whole.map(fromJson<GameRecord<KeptLevel>>)) {
    last = outline ?? last
    for (const [key, kept] of added) byKey.set(key, levelOf(kept))
    for (const [key, changes] of changed) {
      for (const change of changes) applyChange(byKey.get(key)!, withPatches(change))
    }
  }
  if (!last) throw new InputError('it is damaged')

  const { types, looks, words, ...rest } = last
  const levels = last.levels.map((entry) => {
    if (!('key' in entry)) return entry
    const level = Object.assign(byKey.get(entry.key)!, { types, look: looks[entry.look] })
    return { level, intro: entry.intro }
  })
  return {
    game: { ...rest, words: Object.fromEntries(words), levels },
    damage: lost > 0 ? { kept: whole.length - 1, lost } : null,
  }
}
