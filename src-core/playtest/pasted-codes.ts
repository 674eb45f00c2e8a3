import { InputError } from '../input-error'
import { readCodes } from './read-codes'

/** The `known` codes and then the new ones in a text, with what is wrong in that. */
export function withPastedCodes(known: readonly string[], pasted: string) {
  try {
    const { codes, problems } = readCodes(pasted)
    const all = [...new Set([...known, ...codes.map(({ text }) => text)])]
    // The limits hold for old and new together.
    readCodes(all.join('\n'))
    const isEmpty = pasted.trim() !== '' && codes.length + problems.length === 0
    return {
      all,
      problems: isEmpty ? ['no play code is in this text; one begins with MWPLAY'] : problems,
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { all: [...known], problems: [error.message] }
  }
}
