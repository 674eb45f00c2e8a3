import { setLevel } from '#core/edit/describe-changes'
import { atOnce } from '#core/work'
import { mapOf, noteMap, placeOf } from '../maps/map-state'
import { renewMap } from '../maps/renew-map'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { notify } from '../../ui/notices'
import { fileState, importedAs, inTurn, setOrigin } from '../file-state'
import { openAllLevels } from '../open-game'
import { showProblem } from '../problems'
import { contentOf } from '../work/level-jobs'
import { previewContent } from './import-content'

export const isImported = (document: LevelDocument): boolean =>
  !!fileState(document).origin?.imported

/** Shows the preview of a tab's file again. What the user then takes replaces the level, as one edit. */
export function correctImport(document: LevelDocument): Promise<unknown> {
  const name = fileState(document).origin?.file.name
  return inTurn(document, () => previewAgain(document)).catch(showProblem(`Could not open ${name}`))
}

async function previewAgain(document: LevelDocument): Promise<void> {
  const { origin } = fileState(document)
  if (!origin || document.game) return
  const { file } = origin
  const content = await contentOf(file)
  const chosen = await previewContent(content, origin.imported ?? {})
  if (!chosen) return
  if (chosen.wantsAll) return void (await openAllLevels(content, chosen.options))
  const { reading, options } = chosen
  const isCorrected = origin.isCorrected || chosen.isCorrected
  const map = mapOf(document)
  // The same level of a map keeps the tab's edits, as after a save in its own editor.
  if (map && reading.objects && map.place?.name === placeOf(reading)?.name) {
    setOrigin(document, { ...origin, imported: options, isCorrected })
    return renewMap(document, true)
  }
  const wasEdited = origin.state !== document.history.state
  useCanvas().finishGesture()
  document.edit('Import Again', atOnce(setLevel(document.level, reading.level)))
  setOrigin(document, {
    file,
    version: content.version,
    state: document.history.state,
    imported: importedAs(reading.format, options),
    isCorrected,
  })
  fileState(document).cases = reading.cases
  noteMap(document, reading)
  if (wasEdited) notify(`${file.name} was read again. Undo brings your edits back.`)
}
