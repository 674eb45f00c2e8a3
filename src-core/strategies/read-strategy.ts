import { decodeText } from '../formats/text/decode'
import { InputError } from '../input-error'
import { formatCount } from '../limits'
import { STRATEGY_LIMITS } from './limits'

export const STRATEGY_EXTENSIONS = ['js', 'mjs', 'cjs']

/** Windows hides the `.txt` that Notepad adds. */
export const isStrategyName = (name: string): boolean => /\.[mc]?js(\.txt)?$/i.test(name)

const TOO_LONG = `a strategy may have ${formatCount(STRATEGY_LIMITS.codeLength)} characters`

/** The code in a file. It throws an InputError that names the file. */
export function readStrategy(bytes: Uint8Array, name: string): string {
  const refuse = (cause: string): never => {
    throw new InputError(`${name}: ${cause}`)
  }
  if (bytes.length > 4 * STRATEGY_LIMITS.codeLength) refuse(TOO_LONG)
  let code = ''
  try {
    code = decodeText(bytes)
  } catch {
    refuse('it is not UTF-8 text; save it from a code editor, as UTF-8')
  }
  if (code.startsWith('{\\rtf')) refuse('it is rich text; save it as plain text')
  return code.length > STRATEGY_LIMITS.codeLength ? refuse(TOO_LONG) : code
}
