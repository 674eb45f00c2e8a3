import type { ChosenFile } from '#core/host/host'
import { InputError } from '#core/input-error'
import { byNumberedName, isJunk } from '#core/strategies/contest/folder'
import { host } from '../../../workspace/host'
import { outcomeOf } from '../../../workspace/host/browser/pickers'

export interface FolderFile {
  /** Its path within the folder. */
  readonly name: string
  read(): Promise<{ data: Uint8Array; file: ChosenFile }>
}

/** A folder that the user chose, which can be looked into again. */
export interface FolderSource {
  readonly name: string
  list(depth: number): Promise<FolderFile[]>
  /** Some browsers give only the files of the moment, so such a folder serves one contest. */
  readonly isSnapshot?: boolean
}

const inBrowser = (name: string, open: () => File | Promise<File>): FolderFile => ({
  name,
  async read() {
    try {
      const file = await open()
      return {
        data: new Uint8Array(await file.arrayBuffer()),
        file: await host.adoptDroppedFile(file),
      }
    } catch {
      throw new InputError(`${name}: it cannot be read`)
    }
  },
})

const byName = (a: FolderFile, b: FolderFile) => byNumberedName(a.name, b.name)

async function filesIn(
  folder: FileSystemDirectoryHandle,
  depth: number,
  within = '',
): Promise<FolderFile[]> {
  const files: FolderFile[] = []
  for await (const [name, handle] of folder.entries()) {
    if (isJunk(name)) continue
    if (handle.kind === 'file') files.push(inBrowser(within + name, () => handle.getFile()))
    else if (depth > 0) files.push(...(await filesIn(handle, depth - 1, `${within}${name}/`)))
  }
  return files.sort(byName)
}

async function pickSnapshot(): Promise<FolderSource | null> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
  })
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  const found = Array.from(input.files ?? [], (file) => ({
    file,
    parts: file.webkitRelativePath.split('/'),
  }))
  if (found.length === 0) return null
  return {
    name: found[0].parts[0],
    isSnapshot: true,
    list: async (depth) =>
      found
        .filter(({ parts }) => parts.length <= depth + 2 && !parts.slice(1).some(isJunk))
        .map(({ file, parts }) => inBrowser(parts.slice(1).join('/'), () => file))
        .sort(byName),
  }
}

/** Null if the user cancels. */
export async function chooseFolder(): Promise<FolderSource | null> {
  const { desktop } = host
  if (!desktop) {
    const handle = await outcomeOf(window.showDirectoryPicker?.())
    if (handle === undefined) return pickSnapshot()
    return handle && { name: handle.name, list: (depth) => filesIn(handle, depth) }
  }
  const folder = await desktop.chooseFolder()
  const onDisk = (file: ChosenFile): FolderFile => ({
    name: file.name,
    read: async () => ({ data: (await host.readFile(file.id)).bytes, file }),
  })
  return (
    folder && {
      name: folder.name,
      list: async (depth) => (await desktop.listFolder(folder.id, depth)).map(onDisk),
    }
  )
}
