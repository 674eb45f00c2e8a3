// Reading and writing, as far as a browser lets a page.
import type { FileVersion, WriteResult } from '#core/host/host'
import { InputError } from '#core/input-error'
import { LIMITS } from '#core/limits'
import type { BrowserFile } from './browser-files'

type Bytes = Uint8Array<ArrayBuffer>

const DOWNLOAD_START_MS = 60_000

const CAUSES: Record<string, string> = {
  NotAllowedError: 'the browser was not given permission',
  SecurityError: 'the browser was not given permission',
  NotFoundError: 'it is a folder, or gone',
  NotReadableError: 'it has changed since it was chosen, or another program has locked it',
  NoModificationAllowedError: 'it is read-only, or another program has locked it',
  QuotaExceededError: 'there is no room left',
}

/** For `.catch`: puts the browser's error into plain words. */
export const explain =
  (action: 'read' | 'write', name: string) =>
  (error: unknown): never => {
    if (!(error instanceof DOMException)) throw error
    throw new InputError(`cannot ${action} ${name}: ${CAUSES[error.name] ?? error.message}`)
  }

export async function bytesOf({ name, handle, content }: BrowserFile): Promise<Bytes> {
  const file = content ?? (await handle?.getFile().catch(explain('read', name)))
  if (!file) throw new InputError(`cannot read ${name}: in a browser, open it first`)
  if (file.size > LIMITS.fileBytes) {
    throw new InputError(
      `cannot read ${name}: it is over the limit of ${LIMITS.fileBytes >> 20} MiB`,
    )
  }
  return new Uint8Array(await file.arrayBuffer().catch(explain('read', name)))
}

export async function versionOf(bytes: Uint8Array): Promise<string> {
  return btoa(
    String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Bytes))),
  )
}

export async function versionOnDisk(file: BrowserFile): Promise<FileVersion | undefined> {
  if ((await file.handle?.queryPermission({ mode: 'read' })) !== 'granted') return undefined
  const isThere = await file.handle!.getFile().catch(({ name }) => name !== 'NotFoundError')
  return isThere ? versionOf(await bytesOf(file)) : null
}

export interface Writer {
  write(bytes: Uint8Array): Promise<void>
  close(): Promise<void>
  abort(): Promise<void>
}

/** The browser writes to a file of its own, and moves that into place at `close`. */
export async function openWriter({ name, handle }: BrowserFile): Promise<Writer> {
  if (!handle) return downloadWriter(name)
  const failed = explain('write', name)
  const stream = await handle.createWritable().catch(failed)
  return {
    write: (bytes) => stream.write(bytes as Bytes).catch(failed),
    close: () => stream.close().catch(failed),
    abort: () => stream.abort().catch(() => {}),
  }
}

function downloadWriter(name: string): Writer {
  const parts: Blob[] = []
  return {
    write: async (bytes) => void parts.push(new Blob([bytes as Bytes])),
    async close() {
      const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }))
      Object.assign(document.createElement('a'), { href, download: name }).click()
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
    },
    abort: async () => {},
  }
}

export async function writeVersion(
  file: BrowserFile,
  bytes: Uint8Array,
  expected?: FileVersion,
): Promise<WriteResult> {
  // Opening asks for permission, without which the file could not be compared either.
  const writer = await openWriter(file)
  try {
    await writer.write(bytes)
    const found = expected !== undefined && (await versionOnDisk(file))
    if (found && found !== expected) return writer.abort().then(() => ({ written: false }))
    await writer.close()
  } catch (error) {
    await writer.abort()
    throw error
  }
  return { written: true, version: await versionOf(bytes), isDownload: !file.handle }
}
