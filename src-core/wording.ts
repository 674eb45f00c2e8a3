import { formatCount } from './limits'

const MOST_QUOTED = 40
const MOST_LISTED = 12

export const shorten = (text: string): string =>
  text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text

/** A user's text within a message. */
export const quote = (text: string): string => JSON.stringify(shorten(text))

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`

/** "a, b and c", or the first few and how many more. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED
  const shown = more > 1 ? [...items.slice(0, MOST_LISTED), `${formatCount(more)} more`] : items
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('')
}
