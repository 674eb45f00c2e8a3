// A browser acts on some keys before a page hears of them, and on others that the page lets pass.
import type { Command } from './command'

const IS_FIREFOX = /Firefox/.test(globalThis.navigator?.userAgent ?? '')

/** They open, close and change windows and tabs, or quit. */
const RESERVED = /^Ctrl\+(Shift\+)?(N|T|W|Q|Tab|PageUp|PageDown|F4)$/
const isReserved = (keys: string) => RESERVED.test(keys) || (IS_FIREFOX && keys === 'Ctrl+Shift+P')

/** With Alt they would be the system's. */
const hasNoStandIn = (keys: string) => /(Tab|F4)$/.test(keys)

/** The command with Alt in place of Ctrl wherever the browser keeps the key for itself. */
export function withBrowserKeys(command: Command): Command {
  if (!command.keys?.some(isReserved)) return command
  const keys = command.keys.flatMap((keys) => {
    if (!isReserved(keys)) return keys
    return hasNoStandIn(keys) ? [] : keys.replace('Ctrl', 'Alt')
  })
  return { ...command, keys: keys.length > 0 ? keys : undefined }
}

/** Such as F5 and Ctrl+S, which would reload or save the page. Editing text and zooming do no harm. */
export const disturbsPage = (keys: string): boolean =>
  /^((Ctrl|Shift)\+)*F\d+$|^Ctrl\+(Shift\+)?(?![ACVXYZ])[A-Z1-9]$/.test(keys)
