/** Control characters, line separators, marks that reorder text, and what is no character at all. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu

/** Spells out as `\u001b` whatever a terminal or an editor would obey rather than show. */
export const escapeUnprintable = (text: string): string =>
  text.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const replaceUnprintable = (text: string, standIn: string): string =>
  text.replace(UNPRINTABLE, standIn)

export const jsonString = (text: string): string => escapeUnprintable(JSON.stringify(text))
