import { Search } from '@lucide/vue'
import { runCommand } from '../commands/registry'
import type { Feature } from '../features'
import { openDialog } from '../ui/dialogs'
import CommandPalette from './CommandPalette.vue'
import ShortcutSheet from './ShortcutSheet.vue'

export default {
  commands: () => [
    {
      id: 'help.palette',
      label: 'Command Palette…',
      icon: Search,
      keys: ['Ctrl+Shift+P'],
      menu: ['Help', 0],
      worksInFields: true,
      async run() {
        const id = await openDialog<string>(CommandPalette)
        if (id) await runCommand(id)
      },
    },
    {
      id: 'help.shortcuts',
      label: 'Keyboard Shortcuts',
      keys: ['F1', '?'],
      menu: ['Help', 0],
      run: () => openDialog(ShortcutSheet),
    },
  ],
} satisfies Feature
