import type { ChosenFile, SaveChoice } from '#core/host/host'
import { csvFile } from '#core/text/csv-file'
import { host } from '../workspace/host'
import { notify } from '../ui/notices'
import { chooseTarget } from './choose-target'
import { showProblem } from './problems'
import { withProgress, type TaskControl } from './work/tasks'

type Chunks<Chunk> = AsyncIterable<Chunk> | Iterable<Chunk>
type Produce<Chunk = Uint8Array | string> = (control: TaskControl) => Chunks<Chunk>

/**
 * Asks where to save, and writes what `produce` yields, with progress and cancel. The file
 * appears whole or not at all. Gives whether it was saved.
 */
export async function saveStream(choice: SaveChoice, produce: Produce): Promise<boolean> {
  const content = host.desktop ? produce : await madeAhead(choice.suggestedName, produce)
  const file = content && (await chooseTarget(choice))
  if (!file) return false
  const saved = await withProgress(`Writing ${file.name}`, (control) =>
    // A browser has emptied the file by now, so there is no way back.
    write(file, content(control), host.desktop ? control.signal : undefined),
  ).catch(showProblem(`Could not save ${file.name}`))
  if (saved) notify(`Saved ${file.name}`)
  return saved === true
}

export const saveCsv = (choice: Omit<SaveChoice, 'type'>, produce: Produce<string>) =>
  saveStream({ ...choice, type: { name: 'CSV', extensions: ['csv'] } }, (control) =>
    csvFile(produce(control)),
  )

/** In blobs, which a browser moves to the disk when they are many. */
const madeAhead = (name: string, produce: Produce) =>
  withProgress(`Making ${name}`, async (control): Promise<Produce> => {
    const parts: Blob[] = []
    for await (const chunk of produce(control)) {
      control.signal.throwIfAborted()
      parts.push(new Blob([chunk as BlobPart]))
    }
    control.signal.throwIfAborted()
    return async function* () {
      for (const part of parts) yield new Uint8Array(await part.arrayBuffer())
    }
  }).catch(showProblem(`Could not save ${name}`))

async function write({ id }: ChosenFile, chunks: ReturnType<Produce>, signal?: AbortSignal) {
  const encoder = new TextEncoder()
  try {
    for await (const chunk of chunks) {
      signal?.throwIfAborted()
      await host.writeChunk(id, typeof chunk === 'string' ? encoder.encode(chunk) : chunk)
    }
    signal?.throwIfAborted()
  } catch (error) {
    await host.endStream(id, 'discard')
    throw error
  }
  await host.endStream(id, 'keep')
  return true
}
