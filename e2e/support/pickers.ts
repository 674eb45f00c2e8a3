// Stand-ins for a browser's file dialogs, over real files in the page's private folder.
import type { Page } from '@playwright/test'

/** As in Firefox and Safari. */
export const WITHOUT_PICKERS = 'window.showOpenFilePicker = window.showSaveFilePicker = undefined'

/**
 * They answer with the path in `window.picked`. As Chromium's does, the save dialog needs a recent
 * click or key, and empties the file.
 */
export const STUB_PICKERS = `
  window.fileNamed = async (path) => {
    const names = path.split('/')
    let folder = await navigator.storage.getDirectory()
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true })
    return folder.getFileHandle(names.at(-1), { create: true })
  }
  window.showSaveFilePicker = async () => {
    if (!navigator.userActivation.isActive) throw new DOMException('no gesture', 'SecurityError')
    const handle = await fileNamed(window.picked)
    await (await handle.createWritable()).close()
    dispatchEvent(new Event('focus'))
    return handle
  }
  window.showOpenFilePicker = async () => [await fileNamed(window.picked)]`

export const pick = (page: Page, path: string) =>
  page.evaluate((path) => (window.picked = path), path)

/** With its byte order mark, if it has one. It is null while the file is being replaced. */
export const textIn = (page: Page, path: string) =>
  page.evaluate(async (path) => {
    const file = await (await fileNamed(path)).getFile()
    const bytes = await file.arrayBuffer().catch(() => null)
    return bytes && new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
  }, path)

export const writeText = (page: Page, path: string, text: string) =>
  page.evaluate(
    async ([path, text]) => {
      const file = await (await fileNamed(path)).createWritable()
      await file.write(text)
      await file.close()
    },
    [path, text],
  )
