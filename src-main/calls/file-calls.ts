import { dirname, join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import type { Calls } from '#core/host/bridge'
import { writeFileAtomic } from '#node/atomic-write'
import { filesIn } from '#node/files-in'
import { readRegularFile } from '#node/read-file'
import { logError } from '../error-log'
import type { ChosenFiles } from '../files/chosen-files'
import { FileDialogs } from '../files/file-dialogs'
import { FileStreams } from '../files/file-streams'
import { FileWatcher } from '../files/file-watcher'
import { LinkWatcher } from '../files/link-watcher'
import { versionOf, versionOnDisk, writeVersion } from '../files/versions'
import { dataPath } from '../storage/data-path'
import { StoredJson } from '../storage/stored-json'
import type { EditorWindow } from '../window/editor-window'
import { projectCalls } from './project-calls'

const RECENT_FILES = 10

export function fileCalls(editor: EditorWindow, files: ChosenFiles) {
  const storedRecent = new StoredJson(dataPath('recent.json'), z.array(z.string()))
  let recent = storedRecent.read() ?? []
  const setRecent = (paths: string[]) => storedRecent.write((recent = paths)).catch(logError)

  const dialogs = new FileDialogs(editor.window, recent[0])
  const watcher = new FileWatcher((id) => editor.send('fileTouched', id))
  const links = new LinkWatcher((id) => editor.send('linkTouched', id))
  const streams = new FileStreams()
  editor.window.webContents.on('did-navigate', () => streams.discardAll())
  editor.beforeClosing(() => streams.discardAll())

  return {
    chooseFilesToOpen: async () => files.grantAll(await dialogs.open()),
    async chooseFileToSave(choice) {
      const path = await dialogs.save(choice, choice.besideId && files.pathOf(choice.besideId))
      return path ? files.grant(path) : null
    },

    async chooseFolder() {
      const path = await dialogs.openFolder()
      return path ? files.grant(path) : null
    },
    async listFolder(id, depth) {
      const folder = files.pathOf(id)
      const names = await filesIn(folder, depth)
      const granted = await files.grantAll(names.map((name) => join(folder, name)))
      return granted.map((file, place) => ({ ...file, name: names[place] }))
    },

    async readFile(id) {
      const bytes = await readRegularFile(files.pathOf(id))
      return { bytes, version: await versionOf(bytes) }
    },
    ...projectCalls(files, links),
    fileVersion: (id) => versionOnDisk(files.pathOf(id)),
    async watchFiles(ids) {
      watcher.watchOnly(new Map(ids.map((id) => [id, files.pathOf(id)])))
      links.watchOnly(ids)
    },

    writeFile: (id, bytes, expected) => writeVersion(files.pathOf(id), bytes, expected),
    async writeCompanion(id, name, bytes) {
      const path = join(dirname(files.pathOf(id)), name)
      const found = await versionOnDisk(path)
      // The user did not choose this name, so a file that has it is not replaced unasked.
      if (found === (await versionOf(bytes))) return
      if (found === null || (await dialogs.mayReplace(path))) await writeFileAtomic(path, bytes)
    },
    writeChunk: (id, chunk) => streams.write(files.pathOf(id), chunk),
    endStream: (id, outcome) => streams[outcome](files.pathOf(id)),

    recentFiles: () => files.grantAll(recent),
    addRecentFile(id) {
      app.addRecentDocument(files.pathOf(id))
      return setRecent([...new Set([files.pathOf(id), ...recent])].slice(0, RECENT_FILES))
    },
    clearRecentFiles() {
      app.clearRecentDocuments()
      return setRecent([])
    },
    setShownFile: async (id) => editor.window.setRepresentedFilename(id ? files.pathOf(id) : ''),
  } satisfies Partial<Calls>
}
