// A game file as its levels and the rest. A slip in one level's JSON must not hide the others.
import { levelCountProblem } from '../../game/game'
import { InputError } from '../../input-error'
import { LIMITS } from '../../limits'
import { reject } from '../guards'
import { JsonSyntaxError, parseSpans } from '../json/json-syntax'
import { JsonValue } from '../json/json-value'
import { FORMAT_NAME as LEVEL_FORMAT } from '../level-file/schema'
import type { Source } from '../source'
import { lineFinder, take } from '../text/lines'

export interface Piece {
  /** As written. */
  readonly text: string
  /** @throws InputError if the text is no JSON. */
  parse(): JsonValue
}

export interface Parts {
  /** The file's object. Its `levels` are not to be read. */
  readonly top: JsonValue
  readonly pieces: readonly Piece[]
}

/** No text can hold it, as its quotes would be escaped. */
const LEVEL_MARK = new RegExp(`"format"\\s*:\\s*"${LEVEL_FORMAT}"`, 'g')
const LEVELS_START = /"levels"\s*:\s*\[/g
/** What may follow a whole level: another, or the end of the list. A key means that it closed early. */
const AFTER_LEVEL = /^(?:,\s*[^"\s]|[{\]])/

export function splitGame(source: Source): Parts {
  let top: JsonValue
  try {
    top = source.json
  } catch (error) {
    const parts = error instanceof InputError && salvage(source.text)
    if (parts) return parts
    throw error
  }
  const items = take(top.get('levels')?.items() ?? [], LIMITS.levels + 1)
  reject(levelCountProblem(items.length))
  return { top, pieces: items.map((item) => ({ text: item.source, parse: () => item.asTop() })) }
}

/** Finds the levels by their `format` keys. Gives null if the file has no list of them. */
function salvage(text: string): Parts | null {
  const marks = take(text.matchAll(LEVEL_MARK), LIMITS.levels + 1).map(({ index }) => index)
  const opening = [...text.slice(0, marks[0]).matchAll(LEVELS_START)].at(-1)
  if (!opening) return null
  const first = opening.index + opening[0].length
  const starts = marks.map((mark, at) => openingBefore(text, mark, marks[at - 1] ?? first))
  const lineAt = lineFinder(text)
  const pieces: Piece[] = []
  let at = first
  for (const limit of [...starts, text.length]) {
    const isLast = limit === text.length
    for (at = nextValue(text, at); at < limit && !(isLast && text[at] === ']');) {
      const end = at + lengthOfLevel(text.slice(at, limit), isLast)
      const [own, line] = [text.slice(at, end), lineAt(at)]
      pieces.push({ text: own, parse: () => JsonValue.parse(own, line) })
      reject(levelCountProblem(pieces.length))
      at = nextValue(text, end)
    }
  }
  const gap = '\n'.repeat(lineAt(at) - lineAt(first))
  const tail = /^\]?\s*$/.test(text.slice(at)) ? ']}' : text.slice(at)
  return { top: JsonValue.parse(text.slice(0, first) + gap + tail), pieces }
}

function nextValue(text: string, from: number): number {
  while (/[\s,]/.test(text.charAt(from))) from++
  return from
}

/** The `{` of the object that has a key at `mark`, or the mark itself if that brace is lost. */
function openingBefore(text: string, mark: number, least: number): number {
  let [depth, isInText] = [0, false]
  for (let at = mark - 1; at >= least; at--) {
    const character = text[at]
    if (character === '"' && text[at - 1] !== '\\') isInText = !isInText
    else if (character === '\n') isInText = false
    else if (isInText) continue
    else if (character === '}') depth++
    else if (character === '{' && depth-- === 0) return at
  }
  return mark
}

/** Of the level that `text` begins with. A damaged one takes all but what parts it from the next. */
function lengthOfLevel(text: string, isLast: boolean): number {
  try {
    parseSpans(text)
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error
    const whole = text.slice(0, error.offset).trimEnd()
    const rest = text.slice(error.offset)
    if (error.message.endsWith('nothing more') && AFTER_LEVEL.test(rest)) return whole.length
  }
  const withoutLast = (rest: string, sign: string) =>
    rest.endsWith(sign) ? rest.slice(0, -1).trimEnd() : rest
  const all = text.trimEnd()
  const inside = withoutLast(all, '}')
  const own = isLast && inside !== all && inside.endsWith(']') ? withoutLast(inside, ']') : all
  return withoutLast(own, ',').length
}
