import type { Level } from '#core/level/level'
import type { SheetOptions } from '#core/worksheet/sheet'
import { proxy } from 'comlink'
import { stemFor } from '../../files/save'
import { saveStream } from '../../files/save-stream'
import { notifyWarnings } from '../../ui/notices'
import { SheetWorker } from './sheet-worker'

const stemOf = (name: string) => stemFor(name.trim() || 'Worksheet')

export function savePdf(levels: readonly Level[], options: SheetOptions): Promise<boolean> {
  const stem = stemOf(options.title || (levels.length === 1 ? levels[0].name : ''))
  const type = { name: 'PDF', extensions: ['pdf'] }
  return saveStream(
    { title: 'Export to PDF', suggestedName: `${stem}.pdf`, type },
    async function* ({ signal, onProgress = () => {} }) {
      const { bytes, warnings } = await new SheetWorker(levels).runOnce(
        (jobs) => jobs.pdf(options, proxy(onProgress)),
        signal,
      )
      notifyWarnings(warnings)
      yield bytes
    },
  )
}

/** One archive, since a page cannot write a folder. */
export function saveLevels(levels: readonly Level[], title: string): Promise<boolean> {
  const type = { name: 'Zip archive', extensions: ['zip'] }
  return saveStream(
    { title: 'Save Levels', suggestedName: `${stemOf(title)}.zip`, type },
    async function* ({ signal }) {
      yield await new SheetWorker(levels).runOnce((jobs) => jobs.zip(), signal)
    },
  )
}
