import { inSlices } from '../../text/in-slices'

export interface Line {
  /** From 1. */
  readonly number: number
  readonly text: string
}

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g
const INVISIBLE = /[\u200b\ufeff]/g

const LINE_FEED = 10
const SPACE = 32

const withPlainSpaces = (text: string): string =>
  text.replace(ODD_SPACE, ' ').replace(INVISIBLE, '')

/** The lines that have a character above `blank`, with no-break and other odd spaces made plain. */
function* linesAbove(blank: number, text: string): Generator<Line, void> {
  for (let start = 0, at = 0, number = 1; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code !== LINE_FEED) {
      if (code <= blank) continue
      at = text.indexOf('\n', at)
      if (at < 0) at = text.length
      yield { number, text: inSlices(text.slice(start, at), withPlainSpaces) }
    }
    start = at + 1
    number++
  }
}

/** The lines that are not empty, one at a time. */
export const linesOf = (text: string): Iterable<Line> => linesAbove(0, text)

/** The lines that are not blank, trimmed. */
export function* filledLines(text: string): Generator<Line, void> {
  for (const line of linesAbove(SPACE, text)) {
    const trimmed = line.text.trim()
    if (trimmed) yield { number: line.number, text: trimmed }
  }
}

/** Gives the lines of offsets in one text. Each is counted from the one before. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  let [at, line] = [0, firstLine]
  return (offset) => {
    const between = text.slice(Math.min(at, offset), Math.max(at, offset))
    for (let end = -1; (end = between.indexOf('\n', end + 1)) >= 0;) line += offset > at ? 1 : -1
    at = offset
    return line
  }
}

export const lineAt = (text: string, offset: number): number => lineFinder(text)(offset)

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = []
  for (const item of items) if (taken.push(item) >= count) break
  return taken
}
