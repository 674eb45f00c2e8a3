// Each strategy has a journal beside those of the levels. In a browser it is one page's at a time.
import { InputError } from '#core/input-error'
import { createStore, del, values } from 'idb-keyval'
import { shallowReactive } from 'vue'
import { looseWork } from '../../files/loose-work'
import { replaceJournal } from '../../files/recovery/journal'
import { decodeValue, encodeValue } from '../../files/recovery/records'
import { KEY_STARTS, storedSession } from '../../files/recovery/stored-session'
import { host } from '../../workspace/host'
import { notify } from '../../ui/notices'

export interface Stored {
  readonly id: string
  readonly made: number
  name: string
  code: string
  fog: boolean
  /** As it was last opened or saved, and where. */
  origin: { code: string; location: string } | null
}

const PAUSE_AFTER_FAILURE_MS = 5000

/** Where release 118254d kept them. */
const releasedStore = createStore('mazewright-strategies-1', 'strategies')

export class StrategyJournals {
  /** By id, what is not stored yet. Null is to be removed. */
  private readonly pending = shallowReactive(new Map<string, Stored | null>())
  /** By id, the key in the released store, which is deleted only once the journal is written. */
  private readonly releasedKeys = new Map<string, string>()
  private writing: Promise<void> | null = null
  private retry: number | undefined

  constructor(private readonly onFailure: () => void) {
    looseWork.add({
      keep: () => this.flush(),
      atRisk: () =>
        [...this.pending.values()].flatMap((it) =>
          it && it.code !== it.origin?.code ? it.name : [],
        ),
    })
  }

  /** Oldest first. It tells the user of any that cannot be read. */
  async load(): Promise<Stored[]> {
    const lost: string[] = []
    const found: Stored[] = []
    for (const key of (await storedSession()).journals) {
      if (!key.startsWith(KEY_STARTS.strategy)) continue
      await read(key).then(
        (stored) => found.push(stored),
        (error: Error) => lost.push(error.message),
      )
    }
    await this.takeReleased(found).catch((error: Error) => lost.push(error.message))
    if (lost.length > 0) {
      notify({ tone: 'error', message: 'Some strategies could not be recovered:', details: lost })
    }
    return found.sort((a, b) => a.made - b.made)
  }

  store(id: string, stored: Stored | null): void {
    this.pending.set(id, stored)
    if (this.retry === undefined) void this.flush()
  }

  private async takeReleased(found: Stored[]): Promise<void> {
    for (const old of await values<Stored>(releasedStore)) {
      const twin = found.find(({ made, code }) => made === old.made && code === old.code)
      const { made, name, code, fog, origin } = old
      // A new id, since another page may be taking it over just now.
      const stored = twin ?? { id: crypto.randomUUID(), made, name, code, fog, origin }
      if (!twin) found.push(stored)
      this.releasedKeys.set(stored.id, old.id)
      this.store(stored.id, stored)
    }
  }

  private flush(): Promise<void> {
    clearTimeout(this.retry)
    return (this.writing ??= this.writePending())
  }

  private async writePending(): Promise<void> {
    try {
      // `writing` must be set before it can be cleared.
      await Promise.resolve()
      for (const [id, stored] of this.pending) {
        await this.write(id, stored)
        const latest = this.pending.get(id)!
        this.pending.delete(id)
        // The loop then comes to it again.
        if (latest !== stored) this.pending.set(id, latest)
      }
      this.retry = undefined
    } catch (error) {
      const message = 'Strategies cannot be backed up just now, so save yours to files.'
      if (this.retry === undefined)
        notify({ tone: 'warning', message, details: [(error as Error).message] })
      this.retry = setTimeout(() => this.flush(), PAUSE_AFTER_FAILURE_MS)
      this.onFailure()
    } finally {
      this.writing = null
    }
  }

  private async write(id: string, stored: Stored | null): Promise<void> {
    const key = KEY_STARTS.strategy + id
    await (stored ? replaceJournal(key, await encodeValue(stored)) : host.removeJournal(key))
    const releasedKey = this.releasedKeys.get(id)
    // If it stays, the next start takes it over again.
    if (releasedKey) await del(releasedKey, releasedStore).catch(() => {})
    this.releasedKeys.delete(id)
  }
}

async function read(key: string): Promise<Stored> {
  const bytes = await host.readJournal(key)
  return decodeValue<Stored>(bytes).catch(async () => {
    const copy = await host.copyJournalAside(key)
    await host.removeJournal(key)
    throw new InputError(`A recovery file is damaged. It is kept as ${copy}`)
  })
}
