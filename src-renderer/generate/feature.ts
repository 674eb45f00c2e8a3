import { Dices } from '@lucide/vue'
import { useDocuments } from '../documents/documents-store'
import type { Feature } from '../features'
import { openDialog } from '../ui/dialogs'
import GenerateDialog from './GenerateDialog.vue'

export default {
  commands: () => [
    {
      id: 'level.generate',
      label: 'Generate…',
      icon: Dices,
      keys: ['Ctrl+Shift+G'],
      menu: ['Level', 10],
      worksInFields: true,
      run: () => openDialog(GenerateDialog, { document: useDocuments().active }),
    },
  ],
} satisfies Feature
