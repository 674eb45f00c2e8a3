import type { Level } from '#core/level/level'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { openDialog } from '../../ui/dialogs'
import WorksheetDialog from './WorksheetDialog.vue'

/** The copies keep what is printed apart from later edits. */
export function printTabs(document: LevelDocument, purpose: 'print' | 'pdf'): Promise<unknown> {
  const tabs = useDocuments().all
  const sources = [{ label: 'This level', levels: () => [document.level.clone()] }]
  if (tabs.length > 1) {
    sources.push({
      label: `All ${tabs.length} tabs`,
      levels: () => tabs.map(({ level }) => level.clone()),
    })
  }
  return openDialog(WorksheetDialog, { sources, purpose })
}

export const printSet = (levels: readonly Level[]): Promise<unknown> =>
  openDialog(WorksheetDialog, { sources: [{ label: '', levels: () => levels }], purpose: 'set' })
