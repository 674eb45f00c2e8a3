import { Dices } from '@lucide/vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { Feature } from '../../features'
import { openDialog } from '../../ui/dialogs'
import GenerateDialog from './GenerateDialog.vue'

const generate = (wantsSet: boolean) =>
  openDialog(GenerateDialog, { document: useDocuments().active, wantsSet })

export default {
  commands: () => [
    {
      id: 'level.generate',
      label: 'Generate…',
      icon: Dices,
      keys: ['Ctrl+Shift+G'],
      menu: ['Level', 10],
      worksInFields: true,
      run: () => generate(false),
    },
    {
      id: 'file.worksheet',
      label: 'New Worksheet…',
      menu: ['Classroom', 0],
      run: () => generate(true),
    },
  ],
} satisfies Feature
