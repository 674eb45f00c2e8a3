// A tab's pinned baseline and a Walk file's cases never change, so each is a journal written once.
import type { WalkCase } from '#core/formats/index'
import { levelFromData } from '#core/level/level-data'
import { copyFor } from '../../workspace/background/hand-over'
import { createQueue } from '../../workspace/background/queue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pinnedOf, type Pinned } from '../../workspace/documents/pinned-level'
import { host } from '../../workspace/host'
import { fileState } from '../file-state'
import { FileWorker } from '../work/file-worker'
import { replaceJournal } from './journal'
import { decodeValue, encodeValue } from './records'
import { KEY_STARTS } from './stored-session'

export const baselineKey = ({ id }: Pick<Pinned, 'id'>) => KEY_STARTS.baseline + id

export const isAttachmentKey = (key: string) =>
  key.startsWith(KEY_STARTS.baseline) || key.startsWith(KEY_STARTS.cases)

const casesKeys = new WeakMap<readonly WalkCase[], string>()

export function casesKey(cases: readonly WalkCase[]): string {
  if (!casesKeys.has(cases)) casesKeys.set(cases, KEY_STARTS.cases + crypto.randomUUID())
  return casesKeys.get(cases)!
}

/** Stores the attachments of open tabs, and removes those that no tab has any more. */
export class AttachmentKeeper {
  private readonly stored = new Set<string>()
  private readonly queue = createQueue()

  constructor(private readonly worker: FileWorker) {}

  keep(documents: readonly LevelDocument[]): Promise<void> {
    return this.queue(() => this.write(documents))
  }

  private async write(documents: readonly LevelDocument[]): Promise<void> {
    const encoders = new Map<string, () => Promise<Blob>>()
    for (const document of documents) {
      const [pinned, { cases }] = [pinnedOf(document).value, fileState(document)]
      if (cases) encoders.set(casesKey(cases), () => encodeValue(cases))
      if (!pinned) continue
      encoders.set(baselineKey(pinned), () =>
        this.worker.run((jobs) => jobs.encodeSnapshot(copyFor(pinned.level))),
      )
    }
    for (const [key, encode] of encoders) {
      if (this.stored.has(key)) continue
      await replaceJournal(key, await encode())
      this.stored.add(key)
    }
    for (const key of this.stored) {
      if (encoders.has(key)) continue
      await host.removeJournal(key)
      this.stored.delete(key)
    }
  }
}

export async function restoreBaseline(
  document: LevelDocument,
  kept: Omit<Pinned, 'level'>,
): Promise<void> {
  const bytes = await host.readJournal(baselineKey(kept))
  const { data } = await new FileWorker().runOnce((jobs) => jobs.replayJournal(bytes))
  pinnedOf(document).value = { ...kept, level: levelFromData(data) }
}

export async function restoreCases(document: LevelDocument, key: string): Promise<void> {
  const cases = await decodeValue<WalkCase[]>(await host.readJournal(key))
  casesKeys.set(cases, key)
  fileState(document).cases = cases
}
