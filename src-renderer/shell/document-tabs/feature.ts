import { Redo2, Undo2 } from '@lucide/vue'
import { onDocument } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { Feature } from '../../features'
import { useDocuments } from '../../workspace/documents/documents-store'
import HistoryPanel from './HistoryPanel.vue'
import { undoTargetOf } from '../../workspace/documents/undo-target'

const hasOtherTabs = () => useDocuments().all.length > 1

export default {
  sidePanels: [{ id: 'history', title: 'History', order: 50, component: HistoryPanel }],
  commands: () => [
    onDocument({
      id: 'edit.undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['Ctrl+Z'],
      menu: ['Edit', 0],
      repeats: true,
      worksInFields: true,
      enabled: (document) => !!undoTargetOf(document).undo,
      run: (document) => undoTargetOf(document).undo?.(),
    }),
    onDocument({
      id: 'edit.redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      menu: ['Edit', 0],
      repeats: true,
      worksInFields: true,
      enabled: (document) => !!undoTargetOf(document).redo,
      run: (document) => undoTargetOf(document).redo?.(),
    }),
    {
      id: 'view.nextTab',
      label: 'Next Tab',
      keys: ['Ctrl+PageDown', 'Ctrl+Tab'],
      menu: FOLDS.going,
      worksInFields: true,
      enabled: hasOtherTabs,
      run: () => useDocuments().cycle(1),
    },
    {
      id: 'view.previousTab',
      label: 'Previous Tab',
      keys: ['Ctrl+PageUp', 'Ctrl+Shift+Tab'],
      menu: FOLDS.going,
      worksInFields: true,
      enabled: hasOtherTabs,
      run: () => useDocuments().cycle(-1),
    },
  ],
} satisfies Feature
