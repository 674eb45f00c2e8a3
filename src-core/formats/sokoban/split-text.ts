import { lineError, tooMany } from '../guards'
import { linesOf, type Line } from '../text/lines'
import { STRANGE_SYMBOL } from './rows'

const MOST_LINES = 2_000_000

/** The levels of a text, and the lines around them: `notes[n]` come before `boards[n]`. */
export interface SplitText {
  readonly boards: Line[][]
  readonly notes: Line[][]
}

/** It begins and ends with a wall, or with a block on a plate. It may still have faults. */
const WALLED = /^[-_\s\d(]*[#*B](?:.*[#*B])?$/
const ONLY_FLOOR = /^[-_ \d]*[-_]$/
const THING = /[@+$*.pPbB]/

const isClean = ({ text }: Line): boolean => !STRANGE_SYMBOL.test(text)

function mayBeRow(line: Line): boolean {
  const { text } = line
  if (!isClean(line)) return text.includes('#') && WALLED.test(text)
  // "#12" is a title.
  return /[#*]/.test(text)
    ? !/^\s*#\s*\d+$/.test(text)
    : /^[-_ B]+$/.test(text) || ONLY_FLOOR.test(text)
}

export function splitText(text: string): SplitText {
  const split: SplitText = { boards: [], notes: [[]] }
  const mayHaveComments = /^comment[-_ ]?end/im.test(text)
  let run: Line[] = []
  let isComment = false
  let count = 0
  for (const { number, text: whole } of linesOf(text)) {
    if (++count > MOST_LINES) throw lineError(number, tooMany('lines', MOST_LINES))
    const line = { number, text: whole.trimEnd() }
    const wasComment: boolean = isComment
    if (isComment) isComment = !/^comment[-_ ]?end/i.test(whole)
    else isComment = mayHaveComments && /^comment:$/i.test(line.text)
    if (wasComment || line.text === '') continue
    const row = { number, text: whole.split(';', 1)[0].trimEnd() }
    const isRow = mayBeRow(row)
    if (run.length > 0 && (!isRow || run.at(-1)!.number < number - 1)) {
      endRun(split, run)
      run = []
    }
    if (isRow) run.push(row)
    else split.notes.at(-1)!.push(line)
  }
  endRun(split, run)
  return split
}

/** Lines that look like rows are a level if they have walls and things, and else only a rule or a banner. */
function endRun({ boards, notes }: SplitText, run: readonly Line[]): void {
  const isWalled = ({ text }: Line) => text.includes('#') || /^[-_ ]*[*B][-_ ]/.test(text)
  let [start, end] = [0, run.length]
  while (start < end && !isWalled(run[start])) start++
  while (start < end && !isWalled(run[end - 1])) end--
  const rows = run.slice(start, end)
  const hasThings = rows.some((row) => (isClean(row) ? THING : /[@$]/).test(row.text))
  if (!hasThings || !rows.some((row) => isClean(row) && row.text.includes('#'))) return
  boards.push(rows)
  notes.push([])
}
