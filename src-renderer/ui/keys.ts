export const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '')

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

const PUNCTUATION_BY_CODE: Record<string, string> = {
  Slash: '/',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
}

/** Ctrl, or Cmd on a Mac. */
export const hasCommandKey = (event: Pick<KeyPress, 'ctrlKey' | 'metaKey'>): boolean =>
  IS_MAC ? event.metaKey : event.ctrlKey

/** The shortcuts that a key press may mean, best first: by its character, then by its place. */
export function shortcutsFor(press: KeyPress): string[] {
  const ctrl = hasCommandKey(press) || (press.ctrlKey && press.key === 'Tab')
  if (!ctrl && (press.ctrlKey || press.metaKey)) return []
  const spell = (key: string, shift: boolean) =>
    `${ctrl ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${key}`

  if (press.key === ' ') return [spell('Space', press.shiftKey)]
  if (press.key.length > 1 && press.key !== 'Dead') return [spell(press.key, press.shiftKey)]
  if (/^[a-z]$/i.test(press.key)) return [spell(press.key.toUpperCase(), press.shiftKey)]

  // Layouts differ in which digits and signs need Shift, so it is no part of those.
  const byCharacter = spell(press.key, false)
  const place = /^(?:Key|Digit)(.)$/.exec(press.code)?.[1] ?? PUNCTUATION_BY_CODE[press.code]
  return place && goesByPlace(press, ctrl)
    ? [byCharacter, spell(place, press.shiftKey)]
    : [byCharacter]
}

/** Only where the layout may have no other way to type the shortcut. Dvorak's ; is not a Z. */
function goesByPlace({ key, code, altKey }: KeyPress, ctrl: boolean): boolean {
  if (code.startsWith('Digit')) return true
  // The Russian layout has no slash.
  if (/^[!-~]$/.test(key)) return ctrl && code === 'Slash' && key === '.'
  // A Latin layout has all 26 letters somewhere, but Option on a Mac turns them into others.
  return !code.startsWith('Key') || altKey || !/^\p{Script=Latin}/u.test(key)
}

const KEY_SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ...(IS_MAC && { 'Ctrl+': '⌘', 'Shift+': '⇧', 'Alt+': '⌥' }),
}

export const describeKeys = (keys: string): string =>
  keys.replace(/[A-Za-z]+\+?/g, (part) => KEY_SIGNS[part] ?? part)

/** Whether keys pressed on `target` are typing, and so no shortcuts. */
export function isField(target: EventTarget | null): boolean {
  const fields =
    '[data-field], textarea, select, input:not([type=checkbox], [type=radio], [type=range])'
  return target instanceof Element && target.matches(fields)
}
