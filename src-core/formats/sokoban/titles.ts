import type { Line } from '../text/lines'
import type { Entry } from './collection'
import type { SplitText } from './split-text'

/** Such as "Author: …". */
const PROPERTY = /^([a-z][a-z -]{0,30}):(.*)/i
/** A saved game, in the letters of left, up, right and down. */
const MOVES = /^[\d(]*[lurd][lurd\d()[\]*]{2,}$/i
/** Unlike a rule, or the fence around pasted code. */
const HAS_WORDS = /[\p{L}\p{N}]/u
const NUMBERED = /^(?:[a-z]+ |#)?\d/i

/** The text between two levels. */
interface Notes {
  readonly properties: Map<string, string>
  /** The other lines, as blank ones part them. */
  readonly paragraphs: Line[][]
}

/**
 * Gives each level its title and author. Files differ in whether these come before a level or after
 * it, so that is judged by the whole file.
 */
export function entriesOf(split: SplitText): Entry[] {
  const { boards } = split
  if (boards.length === 0) return []
  const notes = split.notes.map(readNotes)
  const header = notes[0]
  const propertyOf = (key: string, index: number): string | undefined => {
    const has = (at: number) => notes.at(at)!.properties.has(key)
    const comesBefore = has(0) && has(-2) && !has(-1)
    return notes[comesBefore ? index : index + 1].properties.get(key)
  }
  const titlesFollow = boards.every((lines, index) => {
    const { paragraphs } = notes[index + 1]
    if (paragraphs.length !== 1) return false
    const touches = paragraphs[0][0].number === lines.at(-1)!.number + 1
    return header.paragraphs.length === 0 || (touches && boards.length > 1)
  })
  return boards.map((lines, index) => ({
    title:
      propertyOf('title', index) ||
      titleIn(notes[titlesFollow ? index + 1 : index].paragraphs.at(-1) ?? []),
    author: propertyOf('author', index) ?? header.properties.get('author') ?? '',
    line: lines[0].number,
    lines,
  }))
}

function readNotes(lines: readonly Line[]): Notes {
  const properties = new Map<string, string>()
  const paragraphs: Line[][] = []
  let last = -1
  for (const { number, text: whole } of lines) {
    const text = whole.replace(/^[\s;]+/, '')
    if (!HAS_WORDS.test(text) || text.startsWith('::')) continue
    const [, key, value] = PROPERTY.exec(text) ?? []
    if (key) properties.set(key.toLowerCase(), value.trim())
    else {
      if (number > last + 1) paragraphs.push([])
      paragraphs.at(-1)!.push({ number, text })
      last = number
    }
  }
  const isSavedGame = (paragraph: Line[]) => paragraph.some(({ text }) => MOVES.test(text))
  return { properties, paragraphs: paragraphs.filter((paragraph) => !isSavedGame(paragraph)) }
}

/** One line, or a number and then a name. A longer note is no title, unless it ends with a number. */
function titleIn(paragraph: readonly Line[]): string {
  const lines = paragraph.map(({ text }) => text)
  const last = lines.at(-1) ?? ''
  if (lines.length === 1 || NUMBERED.test(last)) return last
  return lines.length === 2 && NUMBERED.test(lines[0]) ? lines.join(' ') : ''
}
