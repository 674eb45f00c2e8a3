import type { ChosenFile, FileVersion } from '#core/host/host'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { host } from '../../workspace/host'
import { ask } from '../../ui/ask'
import { openDialog } from '../../ui/dialogs'
import { capitalize, notify } from '../../ui/notices'
import { afterEdits, fileState } from '../file-state'
import { showProblem } from '../problems'
import { withProgress } from '../work/tasks'
import { suggestedName, writeExport, type ExportSettings } from './export-settings'
import ExportDialog from './ExportDialog.vue'

interface Export {
  settings: ExportSettings
  file: ChosenFile
  /** What the last export left in the file. */
  version?: FileVersion
  /** The warnings that the user has seen. */
  known: readonly string[]
}

const exports = perDocument(() => ({ last: null as Export | null }))

export async function exportAs(document: LevelDocument): Promise<void> {
  const { last } = exports(document)
  const chosen = await openDialog<Pick<Export, 'settings' | 'known'>>(ExportDialog, {
    document,
    last: last?.settings,
  })
  if (!chosen) return
  const { format } = chosen.settings
  const file = await host.chooseFileToSave({
    title: 'Export',
    suggestedName: suggestedName(document, chosen.settings),
    type: { name: format.label, extensions: [...format.extensions] },
    besideId: (last ?? fileState(document).origin)?.file.id,
  })
  if (file) await afterEdits(document, () => carryOut(document, { ...chosen, file }))
}

export function exportAgain(document: LevelDocument): Promise<void> {
  const state = exports(document)
  return state.last
    ? afterEdits(document, () => carryOut(document, state.last!))
    : exportAs(document)
}

const carryOut = (document: LevelDocument, wanted: Export): Promise<void> =>
  write(document, wanted).catch(showProblem(`Could not export ${wanted.file.name}`))

async function write(document: LevelDocument, wanted: Export): Promise<void> {
  const { settings, file, known } = wanted
  const writing = await withProgress(`Exporting ${file.name}`, ({ signal }) =>
    writeExport(document, settings, file.name, signal),
  )
  if (!writing) return
  const result = await host.writeFile(file.id, writing.bytes, wanted.version)
  if (!result.written) {
    const answer = await ask({
      title: `${file.name} has changed on disk`,
      message: 'Another program has changed it since the last export.',
      answers: ['Overwrite'],
    })
    return answer && write(document, { ...wanted, version: undefined })
  }
  exports(document).last = { settings, file, version: result.version, known: writing.warnings }
  for (const { name, bytes } of writing.companions) await host.writeCompanion(file.id, name, bytes)

  const details = writing.warnings.filter((warning) => !known.includes(warning)).map(capitalize)
  notify({ message: `Exported ${file.name}`, details, tone: details.length ? 'warning' : 'info' })
}
