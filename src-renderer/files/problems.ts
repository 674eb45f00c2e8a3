import { InputError } from '#core/input-error'
import { capitalize } from '#core/wording'
import { notify } from '../ui/notices'

/** The message of a fault that the user can mend. Any other error goes on its way. */
export function problemOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error
  // Other messages start with a file's name, which must keep its case.
  return error.message.replace(/^cannot /, 'Cannot ')
}

/** For `.catch`: shows why something failed, under a headline such as "Could not open a.txt". */
export const showProblem =
  (headline: string) =>
  (error: unknown): undefined => {
    const cause = problemOf(error).replace(/^(.+?): /, (start, fileName) =>
      headline.endsWith(` ${fileName}`) ? '' : start,
    )
    notify({ tone: 'error', message: `${headline}.\n${capitalize(cause)}` })
  }

export interface Failure {
  name: string
  error: unknown
}

/** One notice for any number of files, under words such as "Could not open". */
export function showProblems(words: string, failures: readonly Failure[]): void {
  const known = failures.filter(({ error }) => error instanceof InputError)
  for (const failure of failures) if (!known.includes(failure)) reportError(failure.error)
  if (known.length === 0) return
  if (known.length === 1) return showProblem(`${words} ${known[0].name}`)(known[0].error)
  const details = known.map(({ name, error }) =>
    problemOf(error).includes(`${name}: `) ? problemOf(error) : `${name}: ${problemOf(error)}`,
  )
  notify({ tone: 'error', message: `${words} ${known.length} files.`, details })
}
