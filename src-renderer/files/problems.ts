import { InputError } from '#core/input-error'
import { capitalize, notify } from '../ui/notices'

/** The message of a fault that the user can mend. Any other error goes on its way. */
export function problemOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error
  // Other messages start with a file's name, which must keep its case.
  return error.message.replace(/^cannot /, 'Cannot ')
}

/** For `.catch`: shows why a file could not be opened, saved or the like. */
export const showProblem =
  (verb: string, fileName: string) =>
  (error: unknown): undefined => {
    const problem = problemOf(error)
    const cause = problem.startsWith(`${fileName}: `) ? problem.slice(fileName.length + 2) : problem
    notify({ tone: 'error', message: `Could not ${verb} ${fileName}.\n${capitalize(cause)}` })
  }
