import { InputError } from '../../input-error'
import type { Level } from '../../level/level'
import { scriptMoves } from '../../level/script'
import { chooseLevel } from '../choose'
import type { Format } from '../format'
import { lineError } from '../guards'
import type { Source } from '../source'
import { inSlices } from '../../text/in-slices'
import { warnOfSkipped } from '../text/prose'
import { counted, quote } from '../../wording'
import { countNumbers, LineReader, unexpectedLine } from './line-reader'
import { walkCase, walkCaseLevel, walkCaseProblem, type WalkCase } from './walk-case'

const ANY_SIZE = { min: 1, max: Number.MAX_SAFE_INTEGER }
const CASES = { min: 0, max: 10_000_000 }
const GRID_ROW = /^(?:[^\p{L}\d]|[01X]{3}\S*$|\d+\s+\d+\s+\d)/u

export const walkFormat: Format = {
  id: 'walk',
  label: 'Walk',
  extensions: ['walk'],
  reader: {
    recognizes({ text }) {
      const lines = new LineReader(text)
      lines.takeTitles()
      const opens = [1, 2, 2].every((count) => countNumbers(lines.takeIf(() => true)) === count)
      // A text maze may open the same way, with its size, start and goal.
      return opens && !GRID_ROW.test(lines.next?.text.slice(0, 100) ?? '')
    },
    read: readChosenCase,
  },
}

export function readCases(source: Source): WalkCase[] {
  const lines = new LineReader(source.text)
  const titles = lines.takeTitles()
  const [count] = lines.takeNumbers(['the number of cases', CASES])
  const cases: WalkCase[] = []
  while (cases.length < count) cases.push(readCase(lines, `case ${cases.length + 1}`))
  if (lines.next) {
    throw unexpectedLine(lines.next, `the end of the file after ${counted(count, 'case')}`)
  }
  warnOfSkipped(source, titles)
  return cases
}

function readCase(lines: LineReader, subject: string): WalkCase {
  const [height, width] = lines.takeNumbers(
    [`the number of rows in ${subject}`, ANY_SIZE],
    ['the number of columns', ANY_SIZE],
  )
  const [x, y] = lines.takeNumbers(
    [`the x of ${subject}`, { min: 0, max: width - 1 }],
    ['its y', { min: 0, max: height - 1 }],
  )
  // Blank lines are skipped, so a case with no moves is followed by the next one's size.
  const moves = lines.takeIf((text) => !/^[+-]?\d/.test(text))
  const stray = moves && /[^wasdWASD\s]/u.exec(moves.text)
  if (stray) {
    throw lineError(moves.number, `found the move ${quote(stray[0])}; it must be w, a, s or d`)
  }
  return walkCase(width, height, { x, y }, inSlices(moves?.text ?? '', scriptMoves))
}

const namesOfCases = (source: Source) =>
  source.once(readCases).map((_, index) => `Case ${index + 1}`)

function readChosenCase(source: Source): Level {
  const cases = (source.cases = source.once(readCases))
  if (cases.length === 0) throw new InputError('the file has no cases')
  const index = chooseLevel(source, source.once(namesOfCases))
  const problem = walkCaseProblem(cases[index])
  if (problem) throw source.needs('level', `case ${index + 1} is too large for a level: ${problem}`)
  return walkCaseLevel(cases[index], source.levelName)
}
