import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'
import { ask } from '../ui/ask'
import { inTurn } from './file-state'
import { save } from './save'

/** Gives false if the user cancels. A tab that is still unsaved afterward is to be given up. */
async function mayClose(document: LevelDocument): Promise<boolean> {
  // A save under way may settle the question.
  await inTurn(document, async () => {})
  while (document.isUnsaved) {
    useDocuments().active = document
    const answer = await ask({
      title: `Save ${document.title}?`,
      message: 'Your changes will be lost if you close it without saving.',
      answers: ['Save', "Don't Save"],
    })
    if (answer === "Don't Save") break
    if (answer === undefined || !(await save(document))) return false
  }
  return true
}

export async function closeTab(document: LevelDocument): Promise<void> {
  if (await mayClose(document)) useDocuments().remove(document)
}

export async function mayCloseAll(): Promise<boolean> {
  const documents = useDocuments()
  const { active } = documents
  // The list is read anew each time, as a file may be handed over while a question waits.
  for (let index = 0; index < documents.all.length; index++) {
    if (!(await mayClose(documents.all[index]))) return false
  }
  if (active && documents.all.includes(active)) documents.active = active
  return true
}
