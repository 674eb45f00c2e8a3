import { useDocuments } from '../workspace/documents/documents-store'
import type { LevelDocument } from '../workspace/documents/level-document'
import { afterWork, underWay } from '../workspace/documents/under-way'
import { ask } from '../ui/ask'
import { fileState, inTurn } from './file-state'
import { looseWork, looseWorkAtRisk } from './loose-work'
import { checkFile } from './outside-changes'
import { save } from './save'
import { runningTasks, tasksAreOver } from './work/tasks'

const askToSave = ({ title }: LevelDocument) =>
  ask({
    title: `Save ${title}?`,
    message: 'Your changes will be lost if you close it without saving.',
    answers: ['Save', "Don't Save"],
  })

const askAboutDownload = ({ title }: LevelDocument) =>
  ask({
    title: `Did ${title} arrive?`,
    message: 'A browser does not say whether a download was saved. Look before you close the tab.',
    answers: ['Download Again', 'Close Tab'],
  })

/** Gives false if the user cancels. A tab that is still unsaved afterward is to be given up. */
async function mayClose(document: LevelDocument): Promise<boolean> {
  // A save under way may settle the question, and an edit or a file that was just ruined may raise it.
  await afterWork(document, () => checkFile(document))
  while (document.isUnsaved) {
    useDocuments().active = document.tab.shown
    const wasDownloaded = fileState(document).downloadedState === document.tab.history.state
    const answer = await (wasDownloaded ? askAboutDownload : askToSave)(document)
    if (answer === "Don't Save" || answer === 'Close Tab') break
    if (answer === undefined || !(await save(document))) return false
  }
  return true
}

export function closeTab(document: LevelDocument): Promise<void> {
  const closing = mayClose(document).then((may) => {
    if (may) useDocuments().remove(document)
  })
  fileState(document).closing = closing.catch(() => {})
  return closing
}

async function mayEndTasks(): Promise<boolean> {
  // Saves are always waited for.
  await Promise.all(useDocuments().all.map((document) => inTurn(document, async () => {})))
  if (runningTasks.size === 0) return true
  const answer = await ask({
    title: 'Quit before this is finished?',
    message: 'If you quit now, it is dropped.',
    details: [...runningTasks].map(({ label }) => label),
    answers: ['Finish, Then Quit', 'Quit Now'],
  })
  if (answer === 'Quit Now') for (const work of underWay.values()) work.stop()
  // After a failure the window stays, so that its message is seen.
  return answer === 'Finish, Then Quit' ? tasksAreOver() : answer !== undefined
}

async function mayDropLooseWork(): Promise<boolean> {
  await Promise.all([...looseWork].map((work) => work.keep?.()))
  const details = looseWorkAtRisk()
  if (details.length === 0) return true
  const message = 'This is saved in no file, and will be lost:'
  return !!(await ask({ title: 'Quit without saving?', message, details, answers: ['Quit'] }))
}

export async function mayQuit(): Promise<boolean> {
  if (!(await mayEndTasks()) || !(await mayDropLooseWork())) return false
  const documents = useDocuments()
  const { active } = documents
  // The list is read anew each time, as a file may be handed over while a question waits.
  for (let index = 0; index < documents.all.length; index++) {
    if (!(await mayClose(documents.all[index]))) return false
  }
  if (active && documents.all.includes(active)) documents.active = active
  return true
}
