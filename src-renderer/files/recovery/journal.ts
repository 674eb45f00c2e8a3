import type { Change } from '#core/edit/change'
import { compactChanges, weighChanges } from '#core/edit/compact'
import { packChanges } from '#core/edit/packed-changes'
import { copyFor } from '../../workspace/background/hand-over'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { host } from '../../workspace/host'
import type { FileWorker } from '../work/file-worker'

/** Past this weight of changes, a new snapshot is cheaper. Only edits of whole levels get there. */
const MOST_CHANGE_BYTES = 16 * 2 ** 20
/** A message is copied on the window's thread, which for this many bytes takes less than a frame. */
const PART_BYTES = 2 * 2 ** 20

/** What is to be written next. A whole one replaces the file. */
export interface Addition {
  isWhole: boolean
  parts: (Promise<Blob> | string)[]
}

/** A tab's recovery file. */
export abstract class Journal {
  /** Whether there is a file, which must then follow every edit. */
  isOnDisk = false

  protected mustStartOver = true
  private writing: Promise<void> | null = null

  constructor(readonly key: string) {}

  /** Brings the file up to date, or joins the write that is under way. */
  flush(): Promise<void> {
    return (this.writing ??= this.write().finally(() => (this.writing = null)))
  }

  async remove(): Promise<void> {
    await this.writing?.catch(() => {})
    await host.removeJournal(this.key)
  }

  /** Null if the file is up to date. */
  protected abstract takeAddition(): Addition | null

  private async write(): Promise<void> {
    try {
      const addition = this.takeAddition()
      if (!addition) return
      await stageJournal(this.key, new Blob(await Promise.all(addition.parts)))
      await host.writeJournal(this.key, addition.isWhole ? 'replace' : 'append')
      this.isOnDisk = true
    } catch (error) {
      // Later changes would build on ones that the file lacks.
      this.mustStartOver = true
      throw error
    }
  }
}

/**
 * Copying a large level stalls the window, so the snapshot is taken as the tab opens, and painting
 * only ever adds the cells it touched.
 */
export class LevelJournal extends Journal {
  /** Taken, and not yet written. */
  private snapshot: Promise<Blob> | null = null
  private changes: Change[] = []
  private changeBytes = 0

  constructor(
    key: string,
    private readonly document: LevelDocument,
    private readonly worker: FileWorker,
  ) {
    super(key)
    // Not in the task that builds the tab.
    setTimeout(() => this.mustStartOver && this.takeSnapshot())
    document.onChanges((changes) => this.changes.push(...changes))
  }

  private takeSnapshot(): void {
    this.snapshot = this.worker.run((jobs) => jobs.encodeSnapshot(copyFor(this.document.level)))
    // A failure shows when it is written.
    this.snapshot.catch(() => {})
    this.changes = []
    this.changeBytes = 0
    this.mustStartOver = false
  }

  protected takeAddition(): Addition | null {
    this.changes = compactChanges(this.changes)
    this.changeBytes += weighChanges(this.changes)
    if (this.mustStartOver || this.changeBytes > MOST_CHANGE_BYTES) this.takeSnapshot()
    const { snapshot } = this
    const changes = this.changes.splice(0)
    this.snapshot = null
    if (!snapshot && changes.length === 0) return null
    const encoded =
      changes.length > 0 ? this.worker.run((jobs) => jobs.encodeChanges(packChanges(changes))) : ''
    return { isWhole: snapshot !== null, parts: [snapshot ?? '', encoded] }
  }
}

async function stageJournal(key: string, content: Blob): Promise<void> {
  for (let part = 0; part * PART_BYTES < content.size; part++) {
    const bytes = await content.slice(part * PART_BYTES, (part + 1) * PART_BYTES).arrayBuffer()
    await host.stageJournal(key, part, new Uint8Array(bytes))
  }
}

/** If it fails, the journal is as it was. */
export async function replaceJournal(key: string, content: Blob): Promise<void> {
  await stageJournal(key, content)
  await host.writeJournal(key, 'replace')
}
