import { isLight } from './colors'
import { EMBLEMS, LETTERS, type EmblemName } from './emblems'
import { line, OUTLINE, solid, type Shape } from './figure'
import { remember } from '../remember'

/** What a key shares with its doors. */
export interface KeyStyle {
  readonly color: string
  /** The name of a shape, such as "diamond", or the key's own letter or digit. */
  readonly emblem: string
}

const NAMED: Record<string, { color: string; emblem: EmblemName }> = {
  yellow: { color: '#f7d13d', emblem: 'circle' },
  blue: { color: '#3f83f0', emblem: 'diamond' },
  red: { color: '#e5454f', emblem: 'star' },
  green: { color: '#3cb55e', emblem: 'clover' },
  purple: { color: '#9c5fe0', emblem: 'moon' },
  orange: { color: '#f58a2a', emblem: 'hexagon' },
  pink: { color: '#f583bd', emblem: 'heart' },
  cyan: { color: '#45d3e2', emblem: 'drop' },
  white: { color: '#f4f4f0', emblem: 'cross' },
  black: { color: '#565c73', emblem: 'triangle' },
  gold: { color: '#dba41c', emblem: 'crown' },
  silver: { color: '#b4bdcc', emblem: 'square' },
  bronze: { color: '#ad6c3a', emblem: 'hourglass' },
}

/** The keys' names to offer, the commonest first. */
export const KEY_COLORS = Object.keys(NAMED)

// prettier-ignore
const SYNONYMS = new Map(Object.entries({
  golden: 'gold', gray: 'silver', grey: 'silver', iron: 'silver', steel: 'silver', brown: 'bronze',
  copper: 'bronze', violet: 'purple', magenta: 'pink', teal: 'cyan', aqua: 'cyan', lime: 'green',
}))

const STYLES = Object.values(NAMED)
const colorNamed = (word: string) =>
  Object.hasOwn(NAMED, word) ? NAMED[word] : NAMED[SYNONYMS.get(word) ?? '']

const styleNamedIn = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z]+/)
    .map(colorNamed)
    .find(Boolean)

/** The color that a word of the text names. */
export const colorIn = (text: string): string | undefined => styleNamedIn(text)?.color

/** FNV-1a. Levels keep their looks only as long as this stays as it is. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash >>> 0
}

function chooseStyle(text: string): KeyStyle {
  if (Object.hasOwn(NAMED, text)) return NAMED[text]
  const lower = text.toLowerCase()
  if (Object.hasOwn(LETTERS, lower)) {
    // "A" does not open what "a" opens, so it has another color.
    const place = parseInt(lower, 36) + 3 + (lower === text ? 0 : 5)
    return { color: STYLES[place % STYLES.length].color, emblem: lower }
  }
  const hash = hashOf(text)
  const base = styleNamedIn(text) ?? STYLES[hash % STYLES.length]
  // Never the emblem of the color's own key: "big red" must not pass for "red".
  const others = STYLES.filter((style) => style !== base)
  return { color: base.color, emblem: others[(hash >>> 8) % others.length].emblem }
}

const styleOf = remember((color: string) => remember((emblem: string) => ({ color, emblem })))

/** Keys that look alike get one object, so that any number of them take few figures. */
export const keyStyle = remember((text: string): KeyStyle => {
  const { color, emblem } = chooseStyle(text)
  return styleOf(color)(emblem)
})

const PLATE = 'M-4.5-8h9a3 3 0 0 1 3 3V5a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3V-5a3 3 0 0 1 3-3z'

/** Around (0, 0). */
export function emblemShapes({ color, emblem }: KeyStyle, fill = color, width?: number): Shape[] {
  if (emblem in EMBLEMS) return [solid(EMBLEMS[emblem as EmblemName], fill, width)]
  return [
    solid(PLATE, fill, width),
    line(LETTERS[emblem], isLight(fill) ? OUTLINE : '#ffffff', 2.2),
  ]
}
