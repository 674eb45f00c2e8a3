import type { Writing } from '#core/formats/index'
import type { ChosenFile, FileVersion } from '#core/host/host'
import { capitalize } from '#core/wording'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { host } from '../../workspace/host'
import { ask } from '../../ui/ask'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import { askForAnotherName, chooseAndMake } from '../choose-target'
import { afterEdits, fileState } from '../file-state'
import { showProblem } from '../problems'
import { wouldLoseSource } from '../sources'
import { withProgress } from '../work/tasks'
import { rewriteAs, writeExport, type ExportSettings } from './export-settings'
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
  const asked = await openDialog<Pick<Export, 'settings' | 'known'> & { name: string }>(
    ExportDialog,
    { document, last: last?.settings },
  )
  if (!asked) return
  const { settings, known, name } = asked
  const choice = {
    title: 'Export',
    suggestedName: name,
    type: { name: settings.format.label, extensions: [...settings.format.extensions] },
    besideId: (last ?? fileState(document).origin)?.file.id,
  }
  await afterEdits(document, async () => {
    const make = (name: string) => encode(document, settings, name)
    const chosen = await chooseAndMake(choice, make, rewriteAs(settings))
    if (chosen) await store(document, { settings, known, file: chosen.file }, chosen.made)
  })
}

export async function exportAgain(document: LevelDocument): Promise<void> {
  const state = exports(document)
  if (!state.last) return exportAs(document)
  const refused = await afterEdits(document, async () => {
    const last = state.last!
    // The file may have been worked on elsewhere since, and then opened here.
    const isOwn = (await host.fileVersion(last.file.id).catch(() => null)) === last.version
    if (!isOwn && (await wouldLoseSource(last.file, rewriteAs(last.settings)))) return last.file
    const writing = await encode(document, last.settings, last.file.name)
    if (writing) await store(document, last, writing)
  })
  if (refused && (await askForAnotherName(refused))) await exportAs(document)
}

const encode = (document: LevelDocument, settings: ExportSettings, name: string) =>
  withProgress(`Exporting ${name}`, ({ signal }) =>
    writeExport(document, settings, name, signal),
  ).catch(showProblem(`Could not export ${name}`))

const store = (document: LevelDocument, wanted: Export, writing: Writing): Promise<void> =>
  write(document, wanted, writing).catch(showProblem(`Could not export ${wanted.file.name}`))

async function write(document: LevelDocument, wanted: Export, writing: Writing): Promise<void> {
  const { settings, file, known } = wanted
  const result = await host.writeFile(file.id, writing.bytes, wanted.version)
  if (!result.written) {
    const answer = await ask({
      title: `${file.name} has changed on disk`,
      message: 'Another program has changed it since the last export.',
      answers: ['Overwrite'],
    })
    return answer && write(document, { ...wanted, version: undefined }, writing)
  }
  exports(document).last = { settings, file, version: result.version, known: writing.warnings }
  for (const { name, bytes } of writing.companions) await host.writeCompanion(file.id, name, bytes)

  const details = writing.warnings.filter((warning) => !known.includes(warning)).map(capitalize)
  notify({ message: `Exported ${file.name}`, details, tone: details.length ? 'warning' : 'info' })
}
