import { runBatchAs } from '#core/players/play-as'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { suggestedStem } from '../../files/save'
import { saveCsv } from '../../files/save-stream'
import type { TaskControl } from '../../files/work/tasks'
import { balanceOf } from './balance-state'
import { withBatchWorkers } from './batch-workers'

export function exportCsv(document: LevelDocument): Promise<boolean> {
  const choice = {
    title: 'Export Runs',
    suggestedName: `${suggestedStem(document)} runs.csv`,
  }
  return saveCsv(choice, (control) => csvChunks(document, control))
}

/** The batch waits for each chunk to be taken, so the file is never in memory. */
async function* csvChunks(document: LevelDocument, control: TaskControl): AsyncGenerator<string> {
  const { seed, runs } = balanceOf(document).settings
  const { readable, writable } = new TransformStream<string, string>()
  const [reader, writer] = [readable.getReader(), writable.getWriter()]

  withBatchWorkers(document, 'full', (workers) =>
    runBatchAs(document.level, balanceOf(document).player, {
      seed,
      runs,
      workers,
      signal: control.signal,
      onCsv: (text) => writer.write(text),
      onProgress: (report) => control.onProgress?.(report.runs / runs),
    }),
  )
    .then(() => writer.close())
    .catch((error) => writer.abort(error))

  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value
  } finally {
    // If the disk refuses a chunk, this fails the next write, which ends the batch.
    await reader.cancel()
  }
}
