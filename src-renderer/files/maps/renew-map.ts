// Keeps a tab in step with a map that is being edited in Tiled or LDtk.
import { shallowRef, watch } from 'vue'
import { setLevel } from '#core/edit/describe-changes'
import { ChoiceError, type Reading } from '#core/formats/reading'
import { carryOver } from '#core/formats/write-back/carry-over'
import { differences, type Differences } from '#core/formats/write-back/differences'
import { withTweaks } from '#core/tune/tweak'
import { capitalize } from '#core/wording'
import { atOnce } from '#core/work'
import { fileState, noteOutsideChange, setOrigin, type Origin } from '../file-state'
import { FileWorker } from '../work/file-worker'
import { contentOf, readContent } from '../work/level-jobs'
import { withProgress } from '../work/tasks'
import { announce, dismiss, notify, type Notice } from '../../ui/notices'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import {
  editsTo,
  isEmpty,
  mapOf,
  noteMap,
  REST_MS,
  withOwnSettings,
  type OpenMap,
} from './map-state'

const MAP_NAME = /\.(?:tm[xj]|json|xml|ldtkl?)$/i

let reader: FileWorker | undefined

const isAnyOpen = () => useDocuments().all.some(mapOf)

function readyAnother(): void {
  if (isAnyOpen()) return void (reader ??= new FileWorker())
  reader?.end()
  reader = undefined
}

/** To start a worker takes longer than to read most maps. */
export const keepReaderReady = (): void => void watch(isAnyOpen, readyAnother)

const lastNotice = perDocument(() => shallowRef<Notice>())

/** A tab that was recovered has not read its file yet. */
export function mayBeUnreadMap(document: LevelDocument): boolean {
  const { origin } = fileState(document)
  return !mapOf(document) && !!origin?.imported && MAP_NAME.test(origin.file.name)
}

/** The tab's level as the file has it now: by its name, or else, once renamed, by its number. */
export async function readAgain(document: LevelDocument) {
  const { file, imported } = fileState(document).origin!
  const content = await contentOf(file)
  const place = mapOf(document)?.place
  const read = async (level = imported!.level) => {
    const options = { ...imported, level }
    const worker = reader
    reader = undefined
    const reading = await withProgress(`Reloading ${file.name}`, (control) =>
      readContent(content, options, control, worker),
    ).finally(() => setTimeout(readyAnother, REST_MS))
    return reading && { content, options, reading }
  }
  return read(place?.name).catch((error) => {
    if (!place || !(error instanceof ChoiceError) || error.option !== 'level') throw error
    return read(place.number)
  })
}

/** For a recovered tab, whose file is as it was. */
export async function learnMap(document: LevelDocument): Promise<void> {
  const found = await readAgain(document)
  if (found) noteMap(document, found.reading, found.reading.level)
}

/** Takes what the map's files now say. The tab's numbers and places stay, and for more it asks. */
export async function renewMap(document: LevelDocument, wasPreviewed = false): Promise<void> {
  const found = await readAgain(document)
  const map = mapOf(document)
  if (!found || !map) return
  const { reading, content, options } = found
  const origin: Origin = {
    ...fileState(document).origin!,
    version: content.version,
    imported: options,
  }

  const since = differences(map.level, reading.level)
  // The tab may have all that is new already, as after a write back, or a change of the art alone.
  if (
    reading.objects &&
    since.refused.length === 0 &&
    isWithin(since, editsTo(map, document.level))
  ) {
    noteMap(document, reading, withTweaks(map.level, since.tweaks))
  } else {
    if (useDocuments().active === document) useCanvas().finishGesture()
    const problem = takeOver(document, map, reading)
    if (problem) return noteOutsideChange(document, { kind: 'changed', problem })
    announce(`${origin.file.name} was reloaded`)
  }
  const isSame = isEmpty(differences(mapOf(document)!.level, document.level))
  setOrigin(document, { ...origin, state: isSame ? document.history.state : null })

  tellOfProblems(document, wasPreviewed ? mapOf(document)! : map)
}

/** Of the new ones. The notice goes when a later save has mended them. */
function tellOfProblems(document: LevelDocument, before: OpenMap): void {
  const [known, now] = [before, mapOf(document)!].map(({ problems }) =>
    problems.map(({ message }) => message),
  )
  const shown = lastNotice(document)
  if (shown.value && !shown.value.details!.some((one) => now.includes(one))) dismiss(shown.value)
  const old = new Set(known)
  const details = now.filter((message) => !old.has(message))
  if (details.length > 0)
    notify((shown.value = { tone: 'warning', message: `In ${document.title}:`, details }))
}

function isWithin(some: Differences, all: Differences): boolean {
  const known = new Set(all.tweaks.map((tweak) => JSON.stringify(tweak)))
  return some.tweaks.every((tweak) => known.has(JSON.stringify(tweak)))
}

/** Gives what stands in the way, if anything does. */
function takeOver(document: LevelDocument, map: OpenMap, reading: Reading): string | undefined {
  const { level, objects } = reading
  if (!objects) return 'It is no longer a Tiled or LDtk map.'
  const edits = editsTo(map, document.level)
  if (edits.refused.length > 0) return `Reloading takes back that here ${edits.refused[0].text}.`
  const { tweaks, refused } = carryOver(map, { level, objects }, edits.tweaks)
  if (refused.length > 0) return `${capitalize(refused[0].text)} here, but ${refused[0].reason}.`

  document.apply(atOnce(setLevel(document.level, withOwnSettings(level, document.level))))
  noteMap(document, reading, withOwnSettings(document.level.clone(), level))
  document.apply(atOnce(setLevel(document.level, withTweaks(document.level, tweaks))))
  document.commit('Reload from Disk')
}
