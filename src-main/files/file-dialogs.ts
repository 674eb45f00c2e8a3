import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { SaveChoice } from '#core/host/host'
import { isolate } from '#core/isolate'

export class FileDialogs {
  private folder: string

  /** @param lastUsed A file whose folder the first dialog shows. */
  constructor(
    private readonly window: BrowserWindow,
    lastUsed: string | undefined,
  ) {
    this.folder = lastUsed ? dirname(lastUsed) : app.getPath('home')
  }

  /** No filter: a format is told by a file's content, whatever its name. */
  async open(): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Open',
      defaultPath: this.folder,
      properties: ['openFile', 'multiSelections'],
    })
    if (canceled || filePaths.length === 0) return []
    this.folder = dirname(filePaths[0])
    return filePaths
  }

  async openFolder(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Choose a Folder',
      defaultPath: this.folder,
      properties: ['openDirectory'],
    })
    return canceled ? null : (filePaths[0] ?? null)
  }

  async save(choice: SaveChoice, beside: string | undefined): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: choice.title,
      defaultPath: join(beside ? dirname(beside) : this.folder, basename(choice.suggestedName)),
      filters: [choice.type],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    this.folder = dirname(filePath)
    const path = withExtension(filePath, choice)
    // The dialog has only asked about the name as it was typed.
    if (path !== filePath && existsSync(path) && !(await this.mayReplace(path))) return null
    return path
  }

  async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `${isolate(basename(path))} already exists. Replace it?`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    })
    return response === 1
  }
}

function withExtension(path: string, { type, insistOnType }: SaveChoice): string {
  const typed = extname(path).slice(1).toLowerCase()
  const fits = insistOnType ? type.extensions.includes(typed) : typed !== ''
  return fits ? path : `${path}.${type.extensions[0]}`
}
