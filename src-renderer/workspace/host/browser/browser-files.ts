import type { ChosenFile } from '#core/host/host'
import { bytesOf, versionOf } from './disk'

/** With a handle, it can be read again and written in place. Without, it is saved as a download. */
export interface BrowserFile {
  name: string
  handle?: FileSystemFileHandle
  /** As it was when chosen, where there is no handle. */
  content?: File
}

const stampOf = ({ name, content }: BrowserFile) =>
  content && [name, content.size, content.lastModified].join('/')

async function isSame(a: BrowserFile, b: BrowserFile): Promise<boolean> {
  if (a.handle && b.handle) return a.handle.isSameEntry(b.handle)
  if (a.content === undefined || stampOf(a) !== stampOf(b)) return false
  // Files from two folders of one archive can agree in all but their bytes.
  const versions = [a, b].map((file) => bytesOf(file).then(versionOf))
  return Promise.all(versions).then(
    ([one, other]) => one === other,
    () => false,
  )
}

/** The files that the user has chosen. */
export class BrowserFiles {
  private readonly byId = new Map<string, BrowserFile>()

  /** A file that is chosen twice gets one id, so that it opens in one tab. */
  async grant(file: BrowserFile): Promise<ChosenFile> {
    let id: string = crypto.randomUUID()
    for (const [knownId, known] of this.byId) if (await isSame(file, known)) id = knownId
    this.byId.set(id, file)
    return { id, name: file.name, location: file.name }
  }

  get(id: string): BrowserFile {
    return this.byId.get(id)!
  }

  lastNamed(name: string): BrowserFile | undefined {
    return [...this.byId.values()].findLast((file) => file.name === name)
  }
}
