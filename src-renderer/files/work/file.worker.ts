import { expose, transfer } from 'comlink'
import {
  ChoiceError,
  findSolution,
  readAsGame,
  readGameFile,
  readLevelAsync,
  writeGame,
  writeLevel,
} from '#core/formats/index'
import type { FormatId, ReadOptions, WriteOptions } from '#core/formats/index'
import { unpackChanges, type PackedChange } from '#core/edit/packed-changes'
import { gameFromData, gameToData, type StoredGameData } from '#core/game/game-data'
import { levelFromPack, levelToData, packLevel, type PackedLevel } from '#core/level/level-data'
import { atOnce } from '#core/work'
import { encodeGameRecord, replayGameJournal } from '../recovery/game-journal-format'
import { encodeChanges, encodeSnapshot, replayJournal } from '../recovery/journal-format'

export type WriteRequest = Omit<WriteOptions, 'solution'> & { solved?: boolean }

const gridsOf = ({ cells, gold }: Pick<PackedLevel, 'cells' | 'gold'>) =>
  [cells.buffer, gold.buffer] as ArrayBuffer[]

const jobs = {
  async read(
    content: Uint8Array | string,
    options: ReadOptions,
    fetchLinkedFile: (link: string) => Promise<Uint8Array | null>,
    onProgress: (share: number) => void,
  ) {
    try {
      const reading = await readLevelAsync(content, { ...options, onProgress }, fetchLinkedFile)
      const level = packLevel(reading.level)
      return transfer({ ...reading, level }, gridsOf(level))
    } catch (error) {
      if (!(error instanceof ChoiceError)) throw error
      // A thrown error would arrive without its fields.
      const { message, option, choices, cases } = error
      return { message, option, choices, cases }
    }
  },

  write(pack: PackedLevel, format: FormatId, { solved, ...options }: WriteRequest) {
    const level = atOnce(levelFromPack(pack))
    const solution = (solved && findSolution(level)) || undefined
    const writing = writeLevel(level, format, { ...options, solution })
    if (solved && !solution)
      writing.warnings.push('there is no way through, so no solution is drawn')
    return transfer(writing, [writing.bytes.buffer])
  },

  readGame(content: Uint8Array | string, fileName: string) {
    const { game, warnings } = readGameFile(content, fileName)
    return { game: gameToData(game), warnings }
  },

  async readAll(
    content: Uint8Array | string,
    options: ReadOptions,
    fetchLinkedFile: (link: string) => Promise<Uint8Array | null>,
    onProgress: (share: number) => void,
  ) {
    const reading = await readAsGame(content, { ...options, onProgress }, fetchLinkedFile)
    return { ...reading, game: gameToData(reading.game) }
  },

  writeGame(data: StoredGameData) {
    const bytes = writeGame(gameFromData(data))
    return transfer(bytes, [bytes.buffer])
  },

  encodeGameRecord,
  async replayGameJournal(bytes: Uint8Array) {
    const { game, damage } = await replayGameJournal(bytes)
    return { game: gameToData(game), damage }
  },

  encodeSnapshot: (pack: PackedLevel) => encodeSnapshot(levelToData(atOnce(levelFromPack(pack)))),
  encodeChanges: (changes: PackedChange[]) => encodeChanges(unpackChanges(changes)),
  async replayJournal(bytes: Uint8Array) {
    const { level, damage } = await replayJournal(bytes)
    const data = levelToData(level)
    return transfer({ data, damage }, gridsOf(data))
  },
}

export type FileJobs = typeof jobs

expose(jobs)
