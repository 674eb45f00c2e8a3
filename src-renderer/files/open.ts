import type { Reading } from '#core/formats/reading'
import type { ChosenFile, FileVersion } from '#core/host/host'
import type { Level } from '#core/level/level'
import { noteMap } from './maps/map-state'
import { useDocuments } from '../workspace/documents/documents-store'
import { createQueue } from '../workspace/background/queue'
import { LevelDocument } from '../workspace/documents/level-document'
import { host } from '../workspace/host'
import { fileState, importedAs, setOrigin, tabOf, type ImportOptions } from './file-state'
import { correctImport } from './import/correct-import'
import { importContent, previewContent, showWarnings, type Import } from './import/import-content'
import { openAllLevels, openGameContent } from './open-game'
import { showProblem, showProblems, type Failure } from './problems'
import { noteRecentFile } from './recent'
import { looksLikeGame } from './work/game-jobs'
import { contentOf, readContent, type Content, type FileContent } from './work/level-jobs'
import { withProgress } from './work/tasks'

/** Shows a level in a new tab that has no file. */
export function openLevel(level: Level): LevelDocument {
  const document = new LevelDocument(level)
  useDocuments().add(document)
  return document
}

/** Opens text or bytes in any format as a new tab, with the import preview where it is a guess. */
export async function openContent(
  name: string,
  data: Uint8Array | string,
): Promise<LevelDocument | undefined> {
  const content = { name, data }
  const refuse = showProblem(`Could not open ${name}`)
  if (looksLikeGame(content)) return openGameContent(content).catch(refuse)
  const imported = await importContent(content).catch(refuse)
  if (!imported) return
  if (imported.wantsAll) return openAllLevels(content, imported.options).catch(refuse)
  const document = openReading(imported.reading)
  if (imported.isCorrected) document.state.savedState = null
  return document
}

/** One after another, so that tabs keep the order and what is asked for twice opens once. */
export const queueOpening = createQueue()

export function openFiles(
  files: readonly ChosenFile[],
  { withPreview = false } = {},
): Promise<unknown> {
  return queueOpening(async () => {
    const failures: Failure[] = []
    for (const file of files) {
      await openFile(file, withPreview).catch((error) => failures.push({ name: file.name, error }))
    }
    showProblems('Could not open', failures)
  })
}

/** For files that are no level. */
interface Opener {
  takes(name: string): boolean
  open(file: ChosenFile): Promise<void>
}

const openers: Opener[] = []

export const offerOpener = (opener: Opener): void => void openers.push(opener)

async function openFile(file: ChosenFile, withPreview: boolean): Promise<void> {
  const opener = openers.find(({ takes }) => takes(file.name))
  if (opener) return opener.open(file)
  // A tab on its way out must not stand in for the file.
  const earlierTab = tabOf(file)
  if (earlierTab) await fileState(earlierTab).closing
  const tab = tabOf(file)
  const read = async (content: Content) => {
    if (withPreview) return previewContent(content)
    return looksLikeGame(content) ? 'game' : importContent(content)
  }
  // An import from an open game is of one of its levels.
  if (tab && !(tab.game && withPreview)) {
    useDocuments().active = tab
    if (withPreview) await correctImport(tab)
  } else if (await openTab(file, read)) void noteRecentFile(file)
}

/** Opens a file as it was read before, asking nothing. Its warnings are news only if it changed. */
export function reopenFile(
  file: ChosenFile,
  options: ImportOptions | 'game',
  lastSeen?: FileVersion,
) {
  const read = async (content: FileContent) => {
    if (options === 'game') return options
    const reading = await withProgress(`Opening ${file.name}`, (control) =>
      readContent(content, options, control),
    )
    if (reading && lastSeen !== undefined && content.version !== lastSeen)
      showWarnings(file.name, reading)
    return reading && { reading, options }
  }
  return openTab(file, read, lastSeen)
}

async function openTab(
  file: ChosenFile,
  read: (content: FileContent) => Promise<Import | 'game' | undefined>,
  lastSeen?: FileVersion,
) {
  const content = await contentOf(file)
  const { version } = content
  const result = await read(content)
  if (!result) return
  if (result === 'game' || (result.wantsAll && result.reading.format === 'game')) {
    const open = tabOf(file)
    if (open) return (useDocuments().active = open)
    const first = await openGameContent(content, { isNews: version !== lastSeen })
    if (first) setOrigin(first, { file, version, state: first.tab.history.state, imported: null })
    return first
  }
  if (result.wantsAll) return openAllLevels(content, result.options)
  const document = openReading(result.reading)
  if (result.reading.format === 'game') {
    // One level does not stand for the file, which can still be opened whole.
    fileState(document).source = { file, options: result.options }
    return document
  }
  const imported = importedAs(result.reading.format, result.options)
  const { isCorrected } = result
  setOrigin(document, { file, version, state: document.history.state, imported, isCorrected })
  return document
}

function openReading(reading: Reading): LevelDocument {
  const document = openLevel(reading.level)
  fileState(document).cases = reading.cases
  noteMap(document, reading)
  return document
}

export async function adoptDroppedFiles(dropped: readonly File[]): Promise<ChosenFile[]> {
  const adopt = (file: File) =>
    host.adoptDroppedFile(file).catch(showProblem(`Could not open ${file.name}`))
  const files = await Promise.all(dropped.map(adopt))
  return files.filter((file) => file !== undefined)
}
