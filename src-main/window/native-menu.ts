import { app, Menu as NativeMenu, type MenuItemConstructorOptions as Template } from 'electron'
import type { Menu, MenuItem } from '#core/host/menu'
import type { EditorWindow } from './editor-window'

const isMac = process.platform === 'darwin'

/** macOS edits text fields through the menu, so there these keys must reach the field. */
const TEXT_ACTIONS = new Map<
  string | undefined,
  'cut' | 'copy' | 'paste' | 'selectAll' | 'undo' | 'redo'
>([
  ['CmdOrCtrl+X', 'cut'],
  ['CmdOrCtrl+C', 'copy'],
  ['CmdOrCtrl+V', 'paste'],
  ['CmdOrCtrl+A', 'selectAll'],
  ['CmdOrCtrl+Z', 'undo'],
  ['CmdOrCtrl+Shift+Z', 'redo'],
])

function templateOf(editor: EditorWindow, item: MenuItem): Template {
  if (item === 'separator') return { type: 'separator' }
  // A single ampersand would mark a mnemonic.
  const label = item.label.replaceAll('&', '&&')
  if ('items' in item) {
    const submenu = item.items.map((child) => templateOf(editor, child))
    return { label, submenu, enabled: submenu.length > 0 }
  }
  const textAction = isMac && TEXT_ACTIONS.get(item.accelerator)
  return {
    ...item,
    label,
    enabled: item.enabled || Boolean(textAction),
    type: item.checked === undefined ? 'normal' : 'checkbox',
    registerAccelerator: false,
    click(clicked, _window, event) {
      // Electron has just flipped the check mark, which is the editor's to decide.
      if (item.checked !== undefined) clicked.checked = item.checked
      // macOS registers every accelerator regardless, and fires those the editor let pass.
      if (!(isMac && event?.triggeredByAccelerator)) editor.send('command', item.id)
      else if (textAction) editor.window.webContents[textAction]()
    },
  }
}

export function setNativeMenus(editor: EditorWindow, menus: readonly Menu[]): void {
  const templates = menus.map((menu) => templateOf(editor, menu))
  const append = (menu: Template | undefined, item: Template) =>
    (menu?.submenu as Template[] | undefined)?.push({ type: 'separator' }, item)

  if (!app.isPackaged) append(templates.at(-1), { role: 'toggleDevTools' })
  if (isMac) templates.unshift({ role: 'appMenu' })
  else append(templates[0], { role: 'quit', accelerator: 'Ctrl+Q' })
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(templates))
}
