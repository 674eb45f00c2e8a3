export interface Line {
  /** From 1. */
  readonly number: number
  readonly text: string
}

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g
const INVISIBLE = /[\u200b\ufeff]/g

/** One line at a time, with no-break and other odd spaces made plain. */
export function* linesOf(text: string): Generator<Line, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    let end = text.indexOf('\n', start)
    if (end < 0) end = text.length
    const line = text.slice(start, end)
    yield { number, text: line && line.replace(ODD_SPACE, ' ').replace(INVISIBLE, '') }
    start = end + 1
  }
}

/** The lines that are not blank, trimmed. */
export function* filledLines(text: string): Generator<Line, void> {
  for (const line of linesOf(text)) {
    const trimmed = line.text.trim()
    if (trimmed) yield { number: line.number, text: trimmed }
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = []
  for (const item of items) if (taken.push(item) >= count) break
  return taken
}
