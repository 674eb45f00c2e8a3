import type { Host } from '#core/host/host'
import { InputError } from '#core/input-error'
import { notify } from '../../../ui/notices'
import { BrowserFiles } from './browser-files'
import { bytesOf, openWriter, versionOf, versionOnDisk, writeVersion, type Writer } from './disk'
import { followDrops, pickFilesToOpen, pickFileToSave } from './pickers'
import { storedSession } from './stored-session'

/** Saves in place where the browser lets a page hold files, and otherwise as downloads. */
export function createBrowserHost(): Host {
  const files = new BrowserFiles()
  const streams = new Map<string, Writer>()
  const droppedFile = followDrops()
  const warnOnLeaving = (event: Event) => event.preventDefault()

  async function streamTo(id: string): Promise<Writer> {
    if (!streams.has(id)) streams.set(id, await openWriter(files.get(id)))
    return streams.get(id)!
  }

  return {
    ...storedSession(files),
    desktop: null,
    adoptDroppedFile: async (file) => files.grant(await droppedFile(file)),
    mayShowFileDialog: () => !window.showSaveFilePicker || navigator.userActivation.isActive,
    async mayRead(id, options) {
      const { handle } = files.get(id)
      const method = options?.asks ? 'requestPermission' : 'queryPermission'
      return !handle || (await handle[method]({ mode: 'read' }).catch(() => null)) === 'granted'
    },
    chooseFilesToOpen: async () =>
      Promise.all((await pickFilesToOpen()).map((file) => files.grant(file))),
    async chooseFileToSave(choice) {
      const file = await pickFileToSave(choice, files.get(choice.besideId ?? ''))
      return file && files.grant(file)
    },

    async readFile(id) {
      const bytes = await bytesOf(files.get(id))
      return { bytes, version: await versionOf(bytes) }
    },
    fileVersion: (id) => versionOnDisk(files.get(id)),
    async readLinkedFile(_id, link) {
      const file = files.lastNamed(link.split(/[\\/]/).at(-1)!)
      if (file) return bytesOf(file)
      throw new InputError(`cannot read ${link}: in a browser, choose it along with this file`)
    },

    writeFile: (id, bytes, expected) => writeVersion(files.get(id), bytes, expected),
    async writeCompanion(id, name, bytes) {
      await writeVersion({ name }, bytes)
      const message = `${name} is among the browser's downloads. Put it beside ${files.get(id).name}.`
      if (files.get(id).handle) notify({ tone: 'warning', message })
    },
    writeChunk: async (id, chunk) => (await streamTo(id)).write(chunk),
    async endStream(id, outcome) {
      const writer = outcome === 'keep' ? await streamTo(id) : streams.get(id)
      streams.delete(id)
      await (outcome === 'keep' ? writer?.close() : writer?.abort())
    },

    async setUnsaved(unsaved) {
      if (unsaved) addEventListener('beforeunload', warnOnLeaving)
      else removeEventListener('beforeunload', warnOnLeaving)
    },
    readClipboard: () => navigator.clipboard.readText(),
    writeClipboard: (text) => navigator.clipboard.writeText(text),
    logError: async (text) => console.error(text),
  }
}
