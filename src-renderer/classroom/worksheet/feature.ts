import { Printer } from '@lucide/vue'
import { onDocument } from '../../ui/commands/command'
import type { Feature } from '../../features'
import { printTabs } from './print-dialog'

export default {
  commands: () => [
    onDocument({
      id: 'file.print',
      label: 'Print…',
      icon: Printer,
      keys: ['Ctrl+P'],
      worksInFields: true,
      menu: ['File', 25],
      run: (document) => printTabs(document, 'print'),
    }),
    onDocument({
      id: 'file.exportPdf',
      label: 'Export to PDF…',
      menu: ['File', 25],
      run: (document) => printTabs(document, 'pdf'),
    }),
  ],
} satisfies Feature
