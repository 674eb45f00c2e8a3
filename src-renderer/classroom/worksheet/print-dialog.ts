import type { Level } from '#core/level/level'
import { counted } from '#core/wording'
import { looseWork } from '../../files/loose-work'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { ask } from '../../ui/ask'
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

/** A set exists nowhere else, so it is not given up unasked until it has been saved. */
export async function printSet(levels: readonly Level[]): Promise<void> {
  const work = { atRisk: () => [`A set of ${counted(levels.length, 'maze')}`] }
  const sources = [{ label: '', levels: () => levels }]
  const onSaved = () => looseWork.delete(work)
  const message = 'It is saved in no file.'
  looseWork.add(work)
  while (looseWork.has(work)) {
    await openDialog(WorksheetDialog, { sources, purpose: 'set', onSaved })
    if (!looseWork.has(work)) return
    if (await ask({ title: 'Discard the set?', message, answers: ['Discard'] }))
      looseWork.delete(work)
  }
}
