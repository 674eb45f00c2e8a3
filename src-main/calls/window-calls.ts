import { clipboard, nativeTheme, shell } from 'electron'
import type { Calls } from '#core/host/bridge'
import { errorLogPath, logError } from '../error-log'
import type { EditorWindow } from '../window/editor-window'
import { setNativeMenus } from '../window/native-menu'

export function windowCalls(editor: EditorWindow) {
  return {
    setMenus: async (menus) => setNativeMenus(editor, menus),
    async setAppearance({ theme, zoom }) {
      nativeTheme.themeSource = theme
      editor.window.webContents.setZoomFactor(zoom)
    },
    setUnsaved: async (unsaved) => editor.window.setDocumentEdited(unsaved),
    guardClosing: async () => editor.guardClosing(),
    closeWindow: () => editor.close(),
    readClipboard: async () => clipboard.readText(),
    writeClipboard: async (text) => clipboard.writeText(text),
    logError: async (text) => logError(text),
    showErrorLog: async () => shell.showItemInFolder(errorLogPath()),
  } satisfies Partial<Calls>
}
