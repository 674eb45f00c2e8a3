import { watch } from 'vue'
import type { SessionTab } from '#core/host/host'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Tab } from '../../workspace/documents/tab'
import { host } from '../../workspace/host'
import { notify } from '../../ui/notices'
import { fileState } from '../file-state'
import { FileWorker } from '../work/file-worker'
import { AttachmentKeeper } from './attachments'
import { GameJournal } from './game-journal'
import { LevelJournal, type Journal } from './journal'
import { detailsOf } from './tab-details'

const FLUSH_MS = 300
const PAUSE_AFTER_FAILURE_MS = 5000

/** Whether the next start can read it from its file. A browser would have to ask for permission. */
const hasFile = (document: LevelDocument): boolean => {
  const { origin, outsideChange } = fileState(document)
  const isRuined = outsideChange?.kind === 'deleted' || outsideChange?.problem !== undefined
  return host.desktop !== null && Boolean(origin?.version) && !isRuined
}

/** Keeps the list of tabs, and all work that is in no file, in the host's storage. */
export class SessionKeeper {
  private readonly documents = useDocuments()
  private readonly journals = new Map<Tab, Journal>()
  private readonly worker = new FileWorker()
  private readonly attachments = new AttachmentKeeper(this.worker)
  private timer: number | undefined
  private savedTabs = ''
  private failedAt = -Infinity

  constructor() {
    watch(
      () => this.documents.all,
      (all) => this.follow(all),
    )
  }

  /** Not before the last session is restored, whose list this would replace. */
  start(): void {
    const keep = () => {
      if (performance.now() - this.failedAt < PAUSE_AFTER_FAILURE_MS) return
      this.flush().catch((error) => this.warn(error))
    }
    this.timer = setInterval(keep, FLUSH_MS)
    // A browser slows the timers of a hidden page, and may end it without a word.
    if (!host.desktop) document.addEventListener('visibilitychange', keep)
  }

  /** At quitting, when the user has saved or given up all unsaved work. */
  async finish(): Promise<void> {
    clearInterval(this.timer)
    const kept = this.documents.all.filter((document) => hasFile(document) || !document.isUnsaved)
    await Promise.allSettled(
      [...this.journals].map(async ([{ shown: document }, journal]) => {
        if (hasFile(document) || document.isUnsaved) return journal.remove()
        // The first may only join a write that began before the last edit.
        await journal.flush()
        await journal.flush()
      }),
    )
    await this.attachments.keep(kept).catch(() => {})
    await this.saveTabs(kept, { unsaved: false })
  }

  private follow(all: readonly LevelDocument[]): void {
    for (const [tab, journal] of this.journals) {
      if (all.includes(tab.shown)) continue
      this.journals.delete(tab)
      // The list goes first, or a kill in between would look like a lost journal.
      const unlisting = this.timer === undefined ? Promise.resolve() : this.saveTabs(all)
      unlisting.finally(() => journal.remove()).catch((error) => this.warn(error))
    }
    for (const document of all) {
      const { tab, game } = document
      if (this.journals.has(tab)) continue
      const { key } = fileState(document)
      const journal = game
        ? new GameJournal(key, game, this.worker)
        : new LevelJournal(key, document, this.worker)
      this.journals.set(tab, journal)
    }
  }

  private async flush(): Promise<void> {
    // The list goes first: a journal is passed over while the list calls its tab saved.
    await this.saveTabs(this.documents.all)
    const needed = [...this.journals].filter(
      ([{ shown }, journal]) => journal.isOnDisk || shown.isUnsaved || !hasFile(shown),
    )
    await Promise.all(needed.map(([, journal]) => journal.flush()))
    await this.attachments.keep(this.documents.all)
  }

  private async saveTabs(documents: readonly LevelDocument[], overrides = {}): Promise<void> {
    const tabs = documents.map((document): SessionTab<string> => {
      const { key, origin } = fileState(document)
      const details = JSON.stringify({ ...detailsOf(document), ...overrides })
      return { key, file: origin?.file.id ?? null, details }
    })
    if (JSON.stringify(tabs) === this.savedTabs) return
    await host.saveSession(tabs)
    this.savedTabs = JSON.stringify(tabs)
  }

  private warn(error: Error): void {
    this.failedAt = performance.now()
    notify({
      tone: 'warning',
      message: 'Unsaved work cannot be backed up just now, so save it soon.',
      details: [error.message],
    })
  }
}
