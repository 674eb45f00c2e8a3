// A pinned baseline never changes, so it is kept as a journal that has only its snapshot.
import { levelFromData } from '#core/level/level-data'
import { copyFor } from '../../workspace/background/hand-over'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pinnedOf, type Pinned } from '../../workspace/documents/pinned-level'
import { host } from '../../workspace/host'
import { FileWorker } from '../work/file-worker'
import { stageJournal } from './journal'

const PREFIX = 'baseline-'

export const baselineKey = ({ id }: Pick<Pinned, 'id'>) => PREFIX + id
export const isBaselineKey = (key: string) => key.startsWith(PREFIX)

/** Stores the baselines of open tabs, and removes those that no tab has any more. */
export class BaselineKeeper {
  private readonly stored = new Set<string>()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly worker: FileWorker) {}

  keep(documents: readonly LevelDocument[]): Promise<void> {
    const writing = this.queue.then(() => this.write(documents))
    this.queue = writing.catch(() => {})
    return writing
  }

  private async write(documents: readonly LevelDocument[]): Promise<void> {
    const all = documents.flatMap((document) => pinnedOf(document).value ?? [])
    for (const pinned of all) {
      const key = baselineKey(pinned)
      if (this.stored.has(key)) continue
      const snapshot = await this.worker.run((jobs) => jobs.encodeSnapshot(copyFor(pinned.level)))
      await stageJournal(key, snapshot)
      await host.writeJournal(key, 'replace')
      this.stored.add(key)
    }
    for (const key of this.stored) {
      if (all.some((pinned) => baselineKey(pinned) === key)) continue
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
