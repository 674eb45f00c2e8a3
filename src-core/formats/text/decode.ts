import { InputError } from '../../input-error'
import { inSlices } from '../../text/in-slices'

const NOT_TEXT = 'the file is not UTF-8 text; if it is text, save it again as UTF-8'

/** The text of a UTF-8 file, with `\n` ending each line. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return normalizeText(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new InputError(NOT_TEXT)
  }
}

/** Without a byte order mark or the end mark of DOS, and with `\n` ending each line. */
export function normalizeText(text: string): string {
  if (text.includes('\0')) throw new InputError(NOT_TEXT)
  const bare = text.slice(text.search(/[^\ufeff]|$/), text.endsWith('\x1a') ? -1 : undefined)
  // Two carriage returns are what a second conversion to Windows line ends leaves.
  return bare.includes('\r')
    ? inSlices(bare, (slice) => slice.split(/\r\r?\n|\r/).join('\n'))
    : bare
}
