import { InputError } from '#core/input-error'
import { capitalize, notify } from '../ui/notices'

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
