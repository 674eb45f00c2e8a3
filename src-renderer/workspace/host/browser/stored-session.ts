// The tabs and their journals, in IndexedDB. A journal is stored in parts, keyed [tab, number].
import { createStore, keys, promisifyRequest, set, values, type UseStore } from 'idb-keyval'
import { StagedParts } from '#core/host/staged-parts'
import type { SessionCalls, SessionTab } from '#core/host/host'
import { InputError } from '#core/input-error'
import type { BrowserFile, BrowserFiles } from './browser-files'
import { explain } from './disk'
import { TabLocks } from './tab-locks'

type StoredTab = SessionTab<BrowserFile> & { order: number }

const tabStore = createStore('mazewright-tabs-1', 'tabs')
const journalStore = createStore('mazewright-journals-1', 'parts')
const damagedStore = createStore('mazewright-damaged-1', 'journals')

const partsOf = (key: string) => IDBKeyRange.bound([key, 0], [key, Infinity])

/** All of `change` is stored, or none of it. */
const atomically = (useStore: UseStore, change: (store: IDBObjectStore) => unknown) =>
  useStore('readwrite', async (store) => {
    await change(store)
    await promisifyRequest(store.transaction)
  }).catch(explain('write', "to the browser's storage"))

async function readJournal(key: string): Promise<Uint8Array> {
  const parts = await journalStore('readonly', (store) =>
    promisifyRequest(store.getAll(partsOf(key))),
  )
  return new Uint8Array(await new Blob(parts).arrayBuffer())
}

export function storedSession(files: BrowserFiles): SessionCalls {
  const locks = new TabLocks()
  const staged = new StagedParts()
  const everListed = new Set<string>()

  async function takeOverSession() {
    const storedKeys = async () => ({
      tabs: await values<StoredTab>(tabStore),
      journals: [...new Set((await keys<[string, number]>(journalStore)).map(([key]) => key))],
    })
    const before = await storedKeys()
    const all = [...before.journals, ...before.tabs.map(({ key }) => key)]
    const claimed = await Promise.all(all.map((key) => locks.claim(key)))
    const own = new Set(all.filter((_, index) => claimed[index]))
    // A page that was ending may have written until it let go.
    const { tabs, journals } = await storedKeys()
    return {
      tabs: tabs.filter(({ key }) => own.has(key)).sort((a, b) => a.order - b.order),
      journals: journals.filter((key) => own.has(key)),
    }
  }

  return {
    async loadSession() {
      const { tabs, journals } = await locks.alone(takeOverSession)
      for (const { key } of tabs) everListed.add(key)
      const granted = []
      for (const tab of tabs)
        granted.push({ ...tab, file: tab.file && (await files.grant(tab.file)) })
      return { tabs: granted.length > 0 ? granted : null, journals }
    },

    async saveSession(tabs) {
      for (const { key } of tabs) everListed.add(key)
      await Promise.all(tabs.map(({ key }) => locks.claim(key)))
      await atomically(tabStore, (store) => {
        for (const key of everListed) store.delete(key)
        tabs.forEach((tab, order) => {
          const file = tab.file ? { ...files.get(tab.file), content: undefined } : null
          store.put({ ...tab, file, order } satisfies StoredTab, tab.key)
        })
      })
    },

    readJournal,
    stageJournal: async (key, part, bytes) => staged.add(key, part, bytes),

    async writeJournal(key, mode) {
      const parts = staged.take(key)
      await locks.claim(key)
      await atomically(journalStore, async (store) => {
        if (mode === 'replace') store.delete(partsOf(key))
        const count = await promisifyRequest(store.count(partsOf(key)))
        // Changes are worth nothing without their snapshot.
        if (mode === 'append' && count === 0)
          throw new InputError("the browser's storage was cleared")
        parts.forEach((part, index) => store.put(part, [key, count + index]))
      })
    },
    removeJournal: (key) => atomically(journalStore, (store) => store.delete(partsOf(key))),

    async copyJournalAside(key) {
      const name = `${key} ${new Date().toISOString()}`
      await set(name, await readJournal(key), damagedStore)
      return `"${name}" in the browser's IndexedDB`
    },
  }
}
