import type { SaveChoice } from '#core/host/host'
import type { BrowserFile } from './browser-files'

const withHandle = (handle: FileSystemFileHandle): BrowserFile => ({ name: handle.name, handle })
const withContent = (content: File): BrowserFile => ({ name: content.name, content })

/** Null if the user cancels; undefined if the browser has no such dialog, or may not show it. */
export const outcomeOf = <Picked>(picking: Promise<Picked> | undefined) =>
  picking?.catch((error: Error) => (error.name === 'AbortError' ? null : undefined))

export async function pickFilesToOpen(): Promise<BrowserFile[]> {
  const handles = await outcomeOf(window.showOpenFilePicker?.({ multiple: true }))
  if (handles !== undefined) return handles?.map(withHandle) ?? []
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])].map(withContent))
    input.click()
  })
}

export async function pickFileToSave(
  { suggestedName, type, insistOnType }: SaveChoice,
  beside: BrowserFile | undefined,
): Promise<BrowserFile | null> {
  // A type that the system knows would bring its other extensions along.
  const accept = { 'application/x-mazewright': type.extensions.map((end) => `.${end}`) }
  const handle = await outcomeOf(
    window.showSaveFilePicker?.({
      suggestedName,
      types: [{ description: type.name, accept }],
      excludeAcceptAllOption: insistOnType,
      startIn: beside?.handle,
    }),
  )
  return handle === undefined ? { name: suggestedName } : handle && withHandle(handle)
}

/** A drop gives its handles only while its event lasts, so they are taken before anyone asks. */
export function followDrops(): (dropped: File) => Promise<BrowserFile> {
  let handles: Promise<FileSystemHandle | null | undefined>[] = []
  const takeHandles = ({ dataTransfer }: DragEvent) => {
    const items = [...(dataTransfer?.items ?? [])]
    handles = items.map(async (item) => item.getAsFileSystemHandle?.().catch(() => null))
  }
  // Unit tests load the host too, without a window.
  globalThis.addEventListener?.('drop', takeHandles, { capture: true })
  return async (dropped) => {
    const named = (await Promise.all(handles)).filter((handle) => handle?.name === dropped.name)
    const isKnown = named.length === 1 && named[0] instanceof FileSystemFileHandle
    return isKnown ? withHandle(named[0] as FileSystemFileHandle) : withContent(dropped)
  }
}
