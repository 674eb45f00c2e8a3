import type { ChosenFile, Host } from '#core/host/host'
import { InputError } from '#core/input-error'
import { LIMITS } from '#core/limits'

/** Opens through the browser's file picker and saves as downloads. */
export function createBrowserHost(): Host {
  const files = new Map<string, File>()
  const streams = new Map<string, Blob[]>()
  const nameOf = (id: string) => files.get(id)!.name
  const warnOnLeaving = (event: Event) => event.preventDefault()

  function adopt(file: File): ChosenFile {
    const id = [file.name, file.size, file.lastModified].join('/')
    files.set(id, file)
    return { id, name: file.name, location: file.name }
  }

  return {
    desktop: null,
    nativeMenu: false,
    adoptDroppedFile: async (file) => adopt(file),
    chooseFilesToOpen: async () => (await pickFiles()).map(adopt),
    chooseFileToSave: async ({ suggestedName }) => adopt(new File([], suggestedName)),
    readFile: async (id) => ({ bytes: await bytesOf(files.get(id)!), version: id }),

    async readLinkedFile(_id, link) {
      const name = link.split(/[\\/]/).at(-1)
      const file = [...files.values()].findLast((file) => file.name === name)
      if (file) return bytesOf(file)
      throw new InputError(`cannot read ${link}: in a browser, choose it along with this file`)
    },

    async writeFile(id, bytes) {
      download(nameOf(id), [blobOf(bytes)])
      return { written: true, version: id }
    },
    writeCompanion: async (_id, name, bytes) => download(name, [blobOf(bytes)]),

    async writeChunk(id, chunk) {
      if (!streams.has(id)) streams.set(id, [])
      streams.get(id)!.push(blobOf(chunk))
    },
    async endStream(id, outcome) {
      if (outcome === 'keep') download(nameOf(id), streams.get(id) ?? [])
      streams.delete(id)
    },

    async setUnsaved(unsaved) {
      if (unsaved) addEventListener('beforeunload', warnOnLeaving)
      else removeEventListener('beforeunload', warnOnLeaving)
    },
    readClipboard: () => navigator.clipboard.readText(),
    writeClipboard: (text) => navigator.clipboard.writeText(text),
    // The browser's console is the log, and has the error already.
    logError: async () => {},
  }
}

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>])

async function bytesOf(file: File): Promise<Uint8Array> {
  const refuse = (cause: string): never => {
    throw new InputError(`cannot read ${file.name}: ${cause}`)
  }
  if (file.size > LIMITS.fileBytes) refuse(`it is over the limit of ${LIMITS.fileBytes >> 20} MiB`)
  return new Uint8Array(await file.arrayBuffer().catch(() => refuse('it is a folder, or gone')))
}

function pickFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}

const DOWNLOAD_START_MS = 60_000

function download(name: string, parts: Blob[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
}
