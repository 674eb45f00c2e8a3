import type { Bridge, Calls, Reply } from '#core/host/bridge'
import type { Host } from '#core/host/host'
import { InputError } from '#core/input-error'

function unwrap<Value>(reply: Reply<Value>): Value {
  if ('value' in reply) return reply.value
  throw reply.isInputError ? new InputError(reply.error) : new Error(reply.error)
}

export function createDesktopHost(bridge: Bridge): Host {
  const remote = <Name extends keyof Calls>(name: Name) =>
    ((...args: unknown[]) => bridge.call(name, args).then(unwrap)) as Calls[Name]

  return {
    adoptDroppedFile: (file) => bridge.adoptDroppedFile(file).then(unwrap),
    mayShowFileDialog: () => true,
    mayRead: async () => true,
    chooseFilesToOpen: remote('chooseFilesToOpen'),
    chooseFileToSave: remote('chooseFileToSave'),
    readFile: remote('readFile'),
    readLinkedFile: remote('readLinkedFile'),
    writeFile: remote('writeFile'),
    writeCompanion: remote('writeCompanion'),
    writeChunk: remote('writeChunk'),
    endStream: remote('endStream'),
    setUnsaved: remote('setUnsaved'),
    readClipboard: remote('readClipboard'),
    writeClipboard: remote('writeClipboard'),
    logError: remote('logError'),
    fileVersion: remote('fileVersion'),
    loadSession: remote('loadSession'),
    saveSession: remote('saveSession'),
    readJournal: remote('readJournal'),
    stageJournal: remote('stageJournal'),
    writeJournal: remote('writeJournal'),
    removeJournal: remote('removeJournal'),
    copyJournalAside: remote('copyJournalAside'),
    desktop: {
      // What a listener returns or throws would be sent across the bridge, and be lost there.
      on: (name, listener) => bridge.on(name, (...args) => queueMicrotask(() => listener(...args))),
      setMenus: remote('setMenus'),
      setAppearance: remote('setAppearance'),
      setShownFile: remote('setShownFile'),
      guardClosing: remote('guardClosing'),
      closeWindow: remote('closeWindow'),
      showErrorLog: remote('showErrorLog'),
      takeRequestedFiles: remote('takeRequestedFiles'),
      recentFiles: remote('recentFiles'),
      addRecentFile: remote('addRecentFile'),
      clearRecentFiles: remote('clearRecentFiles'),
      chooseFolder: remote('chooseFolder'),
      listFolder: remote('listFolder'),
      readProjectFiles: remote('readProjectFiles'),
      projectFile: remote('projectFile'),
      projectMaps: remote('projectMaps'),
      linkedLevel: remote('linkedLevel'),
      watchFiles: remote('watchFiles'),
    },
  }
}
