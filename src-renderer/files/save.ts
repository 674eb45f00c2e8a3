import { fileStem } from '#core/formats/file-name'
import type { ChosenFile, FileVersion } from '#core/host/host'
import { useDocuments } from '../workspace/documents/documents-store'
import type { LevelDocument } from '../workspace/documents/level-document'
import { host } from '../workspace/host'
import { ask } from '../ui/ask'
import { announce, notify } from '../ui/notices'
import { chooseAndMake } from './choose-target'
import { afterEdits, fileState, setOrigin, tabOf, type Origin } from './file-state'
import { problemOf, showProblem } from './problems'
import { noteRecentFile } from './recent'
import { writeGameContent } from './work/game-jobs'
import { writeContent } from './work/level-jobs'
import { withProgress } from './work/tasks'

export const LEVEL_FILE = { name: 'Mazewright level', extensions: ['mazewright'] }
const GAME_FILE = { name: 'Mazewright game', extensions: ['mazegame'] }

export const stemFor = (title: string): string =>
  [...title.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')].slice(0, 60).join('') || 'Untitled'

/** A file name, without its extension, for the whole of a tab. */
export const stemOfTab = ({ tab: { state, title } }: LevelDocument): string =>
  state.fileName ? fileStem(state.fileName) : stemFor(title)

/** Likewise, for what is made of one level. */
export const suggestedStem = (document: LevelDocument): string =>
  document.game ? stemFor(document.level.name) : stemOfTab(document)

/** Gives whether the level was saved, or handed over as a download. */
export const save = (document: LevelDocument): Promise<boolean> =>
  afterEdits(document, () => {
    const { origin } = fileState(document)
    if (!origin || origin.imported) return saveToNewFile(document)
    return saveTo(document, origin.file, origin.version)
  })

export const saveAs = (document: LevelDocument): Promise<boolean> =>
  afterEdits(document, () => saveToNewFile(document))

async function saveToNewFile(document: LevelDocument): Promise<boolean> {
  const type = document.game ? GAME_FILE : LEVEL_FILE
  const choice = {
    title: 'Save As',
    suggestedName: `${stemOfTab(document)}.${type.extensions[0]}`,
    type,
    insistOnType: true,
    besideId: fileState(document).origin?.file.id,
  }
  const chosen = await chooseAndMake(choice, (name) => encode(document, name))
  return chosen !== undefined && store(document, chosen.file, chosen.made)
}

async function saveTo(document: LevelDocument, file: ChosenFile, expected?: FileVersion) {
  const encoded = await encode(document, file.name)
  return encoded !== undefined && store(document, file, encoded, expected)
}

interface Encoded {
  bytes: Uint8Array
  /** Taken with the level itself, so that an edit made during the save leaves the tab unsaved. */
  state: Origin['state']
}

const encode = (document: LevelDocument, name: string): Promise<Encoded | undefined> =>
  withProgress(`Saving ${name}`, async ({ signal }) => ({
    state: document.tab.history.state,
    bytes: document.game
      ? await writeGameContent(document.game.content, signal)
      : (await writeContent(document.level, 'level', {}, signal)).bytes,
  })).catch(showProblem(`Could not save ${name}`))

async function store(
  document: LevelDocument,
  file: ChosenFile,
  { bytes, state }: Encoded,
  expected?: FileVersion,
): Promise<boolean> {
  const result = await host.writeFile(file.id, bytes, expected).catch(problemOf)
  if (typeof result === 'string') return offerAnotherPlace(document, file, result)
  if (!result.written) return askAboutOutsideChange(document, file)

  const other = tabOf(file)
  if (other && other.tab !== document.tab) giveUpFile(other)
  const { version, isDownload } = result
  setOrigin(document, { file, version, state: isDownload ? null : state, imported: null })
  fileState(document).downloadedState = isDownload ? state : undefined
  if (isDownload) notify(`${file.name} went to the browser as a download.`)
  else announce(`Saved ${file.name}`)
  void noteRecentFile(file)
  return true
}

/** Another tab was saved over this one's file. Unsaved work lives on, without a file. */
function giveUpFile(document: LevelDocument): void {
  if (document.isUnsaved) setOrigin(document, null)
  else useDocuments().remove(document)
}

async function offerAnotherPlace(document: LevelDocument, file: ChosenFile, problem: string) {
  const answer = await ask({
    title: `Could not save ${file.name}`,
    message: `${problem}.\nYour work is still here, and can be saved somewhere else.`,
    answers: ['Save As…'],
  })
  return answer !== undefined && saveToNewFile(document)
}

async function askAboutOutsideChange(document: LevelDocument, file: ChosenFile) {
  const answer = await ask({
    title: `${file.name} has changed on disk`,
    message: 'Another program has changed the file. Saving over it would lose that change.',
    answers: ['Save As…', 'Overwrite'],
  })
  if (answer === 'Overwrite') return saveTo(document, file)
  return answer !== undefined && saveToNewFile(document)
}
