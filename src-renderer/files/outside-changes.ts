import { watch } from 'vue'
import { setLevel } from '#core/edit/describe-changes'
import { atOnce } from '#core/work'
import { mapOf, noteMap } from './maps/map-state'
import { learnMap, mayBeUnreadMap, renewMap } from './maps/renew-map'
import { useCanvas } from '../workspace/canvas/canvas-store'
import { useDocuments } from '../workspace/documents/documents-store'
import type { LevelDocument } from '../workspace/documents/level-document'
import { host } from '../workspace/host'
import { notify } from '../ui/notices'
import {
  fileState,
  importedAs,
  inTurn,
  noteOutsideChange,
  readOptionsOf,
  setOrigin,
  type Origin,
} from './file-state'
import { remarksOn } from './import/import-content'
import { problemOf } from './problems'
import { readGameContent } from './work/game-jobs'
import { contentOf, readContent } from './work/level-jobs'
import { withProgress } from './work/tasks'

const RELOAD = 'Reload from Disk'

const fileIdOf = (document: LevelDocument) => fileState(document).origin?.file.id

/** Looks at the tab's file now, once its saves and reloads are over. */
export const checkFile = (document: LevelDocument): Promise<void> =>
  inTurn(document, () => compareWithDisk(document))

/** After a click, by which a browser may ask for leave. */
export async function askToCheckFile(document: LevelDocument): Promise<void> {
  await host.mayRead(fileIdOf(document)!, { asks: true })
  await checkFile(document)
}

/** Keeps each tab in step with its file. A browser cannot watch, so it looks when the user returns. */
export function followOutsideChanges(): void {
  const documents = useDocuments()
  const { desktop } = host
  if (!desktop) return addEventListener('focus', () => documents.all.forEach(checkFile))
  const tabsOf = (id: string) => documents.all.filter((document) => fileIdOf(document) === id)
  const check = (id: string) => Promise.all(tabsOf(id).map(checkFile))
  desktop.on('fileTouched', check)
  desktop.on('linkTouched', (id) => {
    for (const document of tabsOf(id)) void inTurn(document, () => compareWithDisk(document, true))
  })
  watch(
    () => documents.all.flatMap((document) => fileIdOf(document) ?? []),
    async (ids, before) => {
      await desktop.watchFiles(ids)
      // A file may have changed before the watching began, as while the app was not running.
      await Promise.all(ids.filter((id) => !before.includes(id)).map(check))
    },
  )
}

async function compareWithDisk(document: LevelDocument, isLinkTouched = false): Promise<void> {
  const { origin } = fileState(document)
  if (!origin) return
  try {
    const version = await host.fileVersion(origin.file.id)
    fileState(document).isUnchecked = !(await host.mayRead(origin.file.id))
    if (version === undefined) return
    if (version === origin.version && mayBeUnreadMap(document)) await learnMap(document)
    // What stood in the way may have been in one of its links.
    const isInDoubt = isLinkTouched || (!!mapOf(document) && !!fileState(document).outsideChange)
    if (version === origin.version && !(origin.imported && isInDoubt))
      return setOrigin(document, origin)
    if (version === null) return noteOutsideChange(document, { kind: 'deleted' })
    if (mapOf(document)) return await renewMap(document)
    const isClean = () => origin.state !== null && origin.state === document.tab.history.state
    if (isClean() && (await reload(document, origin, isClean))) return
    noteOutsideChange(document, { kind: 'changed' })
  } catch (error) {
    noteOutsideChange(document, { kind: 'changed', problem: problemOf(error) })
  }
}

/** Takes the file's content as one edit, unless `stillWanted` says no once it has been read. */
async function reload(document: LevelDocument, origin: Origin, stillWanted = () => true) {
  const { file } = origin
  const options = readOptionsOf(origin)
  const content = await contentOf(file)
  const { game, tab } = document
  const reading = await withProgress(`Reloading ${file.name}`, async (control) =>
    game ? readGameContent(content, null, control) : readContent(content, options, control),
  )
  if (!reading || !stillWanted()) return false
  if (useDocuments().active?.tab === tab) useCanvas().finishGesture()
  let imported: Origin['imported'] = null
  if ('game' in reading) game!.replace(RELOAD, reading.game)
  else {
    document.edit(RELOAD, atOnce(setLevel(document.level, reading.level)))
    imported = importedAs(reading.format, options)
    fileState(document).cases = reading.cases
    noteMap(document, reading)
  }
  setOrigin(document, { ...origin, version: content.version, state: tab.history.state, imported })
  const details = remarksOn(reading, game?.notes).map(({ message }) => message)
  notify({
    message: `${file.name} changed on disk and was reloaded. Undo takes that back.`,
    ...(details.length > 0 && { tone: 'warning', details }),
  })
  return true
}

export const takeOutsideChange = (document: LevelDocument): Promise<unknown> =>
  inTurn(document, () =>
    reload(document, fileState(document).origin!).catch((error) => {
      noteOutsideChange(document, { kind: 'changed', problem: problemOf(error) })
    }),
  )

/** The user has seen the change, so the next Save may overwrite it. */
export const keepOwnVersion = (document: LevelDocument): Promise<void> =>
  inTurn(document, async () => {
    const origin = fileState(document).origin!
    const found = await host.fileVersion(origin.file.id).catch(() => undefined)
    const version = found === undefined ? origin.version : found
    setOrigin(document, { ...origin, version, state: null })
  })
