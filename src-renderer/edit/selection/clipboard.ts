import { wholeFragment, type Fragment } from '#core/edit/fragment'
import type { FormatId } from '#core/formats/index'
import { InputError } from '#core/input-error'
import { useDocuments } from '../../workspace/documents/documents-store'
import { importContent } from '../../files/import/import-content'
import { openContent } from '../../files/open'
import { showProblem } from '../../files/problems'
import { host } from '../../workspace/host'
import { notify } from '../../ui/notices'
import { fragmentOf, fragmentToText } from './fragment-text'
import { openInNewTab } from './new-tab'
import { startPaste } from './paste-tool'

const CONTENT_NAME = 'Pasted text'

/** Text in these is only rows of cells. In any other format it is a whole level, with its rules. */
const ROW_FORMATS: readonly FormatId[] = ['maze', 'ascii', 'csv', 'movingai']

/** Rows cannot hold gold and things, so the last copy is kept, and known again by its text. */
let lastCopy: { text: string; fragment: Fragment } | null = null

let copiesWritten = 0
let copying: Promise<unknown> = Promise.resolve()

export async function copyToClipboard(fragment: Fragment): Promise<void> {
  lastCopy = { text: fragmentToText(fragment), fragment }
  await host.writeClipboard(lastCopy.text).finally(() => copiesWritten++)
}

/** A paste waits for this copy. */
export function noteCopying(copied: Promise<unknown>): void {
  copying = Promise.allSettled([copying, copied]).then(() => {})
}

/** For text that the browser has read already, which a copy that is still under way outdates. */
export async function unlessOutdated(text: string): Promise<string> {
  const written = copiesWritten
  await copying
  return written === copiesWritten ? text : lastCopy!.text
}

/** A browser may not let a page read the clipboard, and copying between tabs must still work. */
export const clipboardText = (): Promise<string> =>
  copying
    .then(() => host.readClipboard())
    .catch(() => {
      if (lastCopy) return lastCopy.text
      throw new InputError('the browser does not let this page read the clipboard')
    })

export async function paste(text: string): Promise<void> {
  if (text.trim() === '') return notify('There is no text on the clipboard.')
  if (lastCopy?.text === text.replaceAll('\r\n', '\n')) return float(lastCopy.fragment)

  const imported = await importContent({ name: CONTENT_NAME, data: text }).catch(
    showProblem('Could not paste'),
  )
  if (!imported) return
  const { format, level } = imported.reading
  const fragment = ROW_FORMATS.includes(format) ? wholeFragment(level) : fragmentOf(level)
  if (fragment) float(fragment)
  // Opened as a file is, a walk lists its cases.
  else if (format === 'walk') await openContent(CONTENT_NAME, text)
  else openInNewTab(level)
}

function float(fragment: Fragment): void {
  const document = useDocuments().active
  if (document) startPaste(document, fragment)
  else openInNewTab(fragment.level.clone())
}
