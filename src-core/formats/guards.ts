import { InputError } from '../input-error'
import { formatCount, LIMITS, wholeNumberProblem } from '../limits'

export const FILE_LIMIT = `${LIMITS.fileBytes / 2 ** 20} MiB`
export const TOO_DEEP = `the nesting is too deep; the most is ${LIMITS.nesting} levels`
export const TOO_MANY_COLUMNS = `the row is too long; the most is ${formatCount(LIMITS.side.max)} cells`

export const tooMany = (plural: string, most: number = LIMITS.things): string =>
  `there are too many ${plural}; the most is ${formatCount(most)}`

export const TOO_MANY_ROWS = tooMany('rows', LIMITS.side.max)

/** In one list or object of a JSON or XML file: far more than any has, and few enough to hold. */
export const MOST_ENTRIES = 1_000_000
export const TOO_MANY_ENTRIES = tooMany('entries in one place', MOST_ENTRIES)

/** Turns a problem, if there is one, into an error for the user. */
export function reject(problem: string | null, line?: number): void {
  if (problem) throw line ? lineError(line, problem) : new InputError(problem)
}

export const lineError = (line: number, problem: string): InputError =>
  new InputError(`line ${line}: ${problem}`)

export function checkFileSize(bytes: number, subject: string): void {
  if (bytes > LIMITS.fileBytes) reject(`${subject} is too large; the most is ${FILE_LIMIT}`)
}

export const sizeProblem = (width: number, height: number): string | null =>
  wholeNumberProblem('the width', width, LIMITS.side) ??
  wholeNumberProblem('the height', height, LIMITS.side)

export const headed = (fileName: string, error: InputError): InputError =>
  Object.assign(error, { message: `${fileName}: ${error.message}` })

/** Runs `work`, and heads the message of any InputError from it with the file's name. */
export function inFile<T>(fileName: string | undefined, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw fileName && error instanceof InputError ? headed(fileName, error) : error
  }
}
