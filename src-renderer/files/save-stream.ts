import type { SaveChoice } from '#core/host/host'
import { host } from '../workspace/host'
import { notify } from '../ui/notices'
import { showProblem } from './problems'
import { withProgress, type TaskControl } from './work/tasks'

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>

/**
 * Asks where to save, and then writes what `produce` yields, with progress and cancel. The file
 * appears whole or not at all. Gives whether it was saved.
 */
export async function saveStream(
  choice: SaveChoice,
  produce: (control: TaskControl) => Chunks,
): Promise<boolean> {
  const file = await host.chooseFileToSave(choice)
  if (!file) return false
  const encoder = new TextEncoder()
  const saved = await withProgress(`Writing ${file.name}`, async (control) => {
    try {
      for await (const chunk of produce(control)) {
        control.signal.throwIfAborted()
        await host.writeChunk(file.id, typeof chunk === 'string' ? encoder.encode(chunk) : chunk)
      }
      control.signal.throwIfAborted()
    } catch (error) {
      await host.endStream(file.id, 'discard')
      throw error
    }
    await host.endStream(file.id, 'keep')
    return true
  }).catch(showProblem(`Could not save ${file.name}`))
  if (saved) notify(`Saved ${file.name}`)
  return saved === true
}
