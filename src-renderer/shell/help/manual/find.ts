import type { Page, Place } from './pages'

const EXCERPT = { before: 30, length: 110 }

export interface Found extends Place {
  excerpt: string
}

export const wordsOf = (query: string): string[] => query.toLowerCase().split(/\s+/).filter(Boolean)

/** Cuts `text` at each of `words`, which are then the parts with odd indexes. */
export function splitAt(text: string, words: readonly string[]): string[] {
  if (words.length === 0) return [text]
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return text.split(new RegExp(`(${escaped.join('|')})`, 'i'))
}

/** The sections that have every word: first those headed by them, then those that use them most. */
export function findInManual(pages: readonly Page[], words: readonly string[]): Found[] {
  const uses = (text: string) => (splitAt(text, words).length - 1) / 2
  return pages
    .flatMap((page) => page.sections.map((section) => ({ page, section })))
    .filter(({ section: { heading, text } }) =>
      words.every((word) => `${heading} ${text}`.toLowerCase().includes(word)),
    )
    .map((place) => ({
      place,
      score: 100 * uses(place.section.heading) + uses(place.section.text),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ place }) => ({ ...place, excerpt: excerptOf(place.section.text, words) }))
}

function excerptOf(text: string, words: readonly string[]): string {
  const [before, found] = splitAt(text, words)
  const from = found ? text.lastIndexOf(' ', before.length - EXCERPT.before) + 1 : 0
  const to = from + EXCERPT.length
  return `${from > 1 ? '…' : ''}${text.slice(from, to).trim()}${to < text.length ? '…' : ''}`
}
