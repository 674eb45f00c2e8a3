// JSON.parse rounds long integers and names no line, so jsonc-parser finds where each value is.
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser'
import { LIMITS } from '../../limits'
import { escapeUnprintable } from '../../text/escape'
import { quote } from '../../wording'
import { withRoom } from '../../with-room'
import { TOO_DEEP } from '../guards'

const NUMBERS = String.raw`\b(?<![.+-])(?:(?:0|[1-9]\d*), ?){16,4096}(?=\d)`
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?`
const VALUE = String.raw`(?:${NUMBER}|\[${NUMBER}(?:, ?${NUMBER}){0,3}\])`
const TILES = String.raw`(?:\{ ?"px": ?${VALUE}(?:, ?"\w+": ?${VALUE}){0,9} ?\},[ \t\n]*){1,256}(?=\{ ?"px")`
const BLANKS = String.raw` {64,}|\t{64,}|[\u00a0\u2000-\u200a\u202f\u3000\ufeff]`

/**
 * What the library is spared, being several times slower token by token: a run of whole numbers or
 * of LDtk's tiles, which it takes as one value; rows of cells; long blanks; and a web page's odd spaces.
 */
const SPARED = new RegExp(`${NUMBERS}|${TILES}|"[01]{64,4096}|${BLANKS}`, 'g')
const STAND_INS: Record<string, string> = { '"': '"0', '\t': '\t' }
const BATCH = 10_000

const NEEDS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a key in double quotes',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a comma or }',
  CloseBracketExpected: 'a comma or ]',
  EndOfFileExpected: 'nothing more',
  UnexpectedEndOfNumber: 'a number',
}
const FAULTS: typeof NEEDS = {
  UnexpectedEndOfString: 'has no closing "',
  InvalidUnicode: 'needs four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'has a \\ that begins no valid escape',
  InvalidCharacter: 'has a tab or another control character, which needs an escape',
}

export class JsonSyntaxError extends Error {
  constructor(
    problem: string,
    readonly offset: number,
  ) {
    super(problem)
  }
}

/** Three numbers for each key and value, in order: its start, its end, and where its successor's are. */
export type Spans = Int32Array

/** Throws a JsonSyntaxError unless `text` is one value that fits within `depth` others. */
export const parseSpans = (text: string, depth = 0): Spans => spansOf(text, spare(text), depth)

/** If the value at `at` stands for a run of values, the spans of a list of those. */
export function spansOfRun(text: string, spans: Spans, at: number): Spans | null {
  const start = spans[at]
  if (spans[at + 2] !== at + 3 || !/[\d{]/.test(text[start])) return null
  const run = text.slice(start, spans[at + 1])
  if (!/[,:]/.test(run)) return null
  const lean = `[${run.trimEnd().replace(/,$/, '')}]`
  return spansOf(text, { lean, inText: (offset) => start + offset - 1 }, 0)
}

function spansOf(text: string, { lean, inText }: ReturnType<typeof spare>, depth: number): Spans {
  let spans = new Int32Array(12)
  let count = 0
  const open: number[] = []
  const add = (offset: number, length: number) => {
    spans = withRoom(spans, count + 3)
    spans[count] = inText(offset)
    spans[count + 1] = inText(offset + length)
    spans[count + 2] = count + 3
    count += 3
  }
  const begin = (offset: number) => {
    if (depth + open.push(count) > LIMITS.nesting)
      throw new JsonSyntaxError(TOO_DEEP, inText(offset))
    add(offset, 1)
  }
  const end = (offset: number) => {
    const at = open.pop()!
    spans[at + 1] = inText(offset + 1)
    spans[at + 2] = count
  }
  const addToken = (_: unknown, offset: number, length: number) => add(offset, length)
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty: addToken,
    onLiteralValue: addToken,
    onError(code, offset) {
      throw syntaxError(text, inText(offset), printParseErrorCode(code))
    },
  }
  visit(lean, visitor, { disallowComments: true })
  return spans
}

/** `inText` turns offsets in the lean text, asked for in rising order, into those of the whole. */
function spare(text: string) {
  const cuts: { at: number; shift: number }[] = []
  let removed = 0
  const lean = text.replace(SPARED, (found, offset: number) => {
    const kept = /^[\d{]/.test(found) ? '0,' : (STAND_INS[found[0]] ?? ' ')
    cuts.push({ at: offset - removed, shift: (removed += found.length - kept.length) })
    return kept
  })
  let [next, shift] = [0, 0]
  const inText = (offset: number) => {
    while (next < cuts.length && cuts[next].at < offset) shift = cuts[next++].shift
    return offset + shift
  }
  return { lean, inText }
}

function syntaxError(text: string, at: number, code: keyof typeof NEEDS): JsonSyntaxError {
  const needed = NEEDS[code] ?? 'a value'
  if (at >= text.length) {
    return new JsonSyntaxError(`the JSON ends where ${needed} was expected`, text.trimEnd().length)
  }
  const rest = text.slice(at, at + 50)
  if (FAULTS[code]) {
    return new JsonSyntaxError(
      `the text ${quote(rest.slice(1).split(/["\n]/)[0])} ${FAULTS[code]}`,
      at,
    )
  }
  const [found] = /^(?:[\p{L}\d]+|.)/su.exec(rest)!
  const isStray = code === 'InvalidSymbol' || code === 'InvalidCommentToken'
  const isKey = isStray && /^[^\s:"]+\s*:/.test(rest)
  const wanted = isKey ? NEEDS.PropertyNameExpected : needed
  return new JsonSyntaxError(`found ${quote(found)} where JSON needs ${wanted}`, at)
}

/** Checked JSON on one line, spaced as a level file is. Numbers and strings keep their spelling. */
export function tidyJson(text: string): string {
  if (!/^\s*[[{]/.test(text)) return escapeUnprintable(text.trim())
  // Joined in batches, since a string for each token of a long list would not fit in memory.
  const batches: string[] = []
  const tokens: string[] = []
  const scanner = createScanner(text, true)
  for (let previous = ''; scanner.getPosition() < text.length;) {
    scanner.scan()
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition()).trim()
    if (!token) continue
    const spaced = previous === ',' || previous === ':' || (previous === '{') !== (token === '}')
    if (tokens.push(spaced ? ' ' : '', token) > BATCH) batches.push(tokens.splice(0).join(''))
    previous = token
  }
  return escapeUnprintable([...batches, ...tokens].join(''))
}
