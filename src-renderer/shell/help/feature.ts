import { BookOpen, Search } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { runCommand } from '../../ui/commands/registry'
import type { Feature } from '../../features'
import { openDialog } from '../../ui/dialogs'
import CommandPalette from './CommandPalette.vue'
import ShortcutSheet from './ShortcutSheet.vue'

const ManualDialog = defineAsyncComponent(() => import('./manual/ManualDialog.vue'))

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
      id: 'help.manual',
      label: 'Manual',
      icon: BookOpen,
      keys: ['Shift+F1'],
      menu: ['Help', 0],
      run: () => openDialog(ManualDialog),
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
