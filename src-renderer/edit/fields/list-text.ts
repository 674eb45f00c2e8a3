// A list as one line: "10, 20, 40".
import { fieldProblem } from '#core/level/field-problem'
import type { ListField } from '#core/mechanics/fields'
import { quote } from '#core/wording'
import { parseNumber } from '../../ui/parse-number'

type Items = ListField['initial']

/** A text that would not read back as itself stands in quotes, with its own doubled. */
export const listToText = (items: Items): string =>
  items
    .map((item) => (/[,"]|^\s|\s$/.test(`${item}`) ? `"${`${item}`.replaceAll('"', '""')}"` : item))
    .join(', ')

const words = (text: string) =>
  text
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean)

export function textToList({ of }: ListField, text: string): Items {
  if (of.type === 'whole') return words(text).map((word) => parseNumber(word, { fractions: false }))
  return Array.from(
    text.matchAll(/\s*(?:"((?:[^"]|"")*)"\s*(?=,|$)|([^,]+))/g),
    ([, quoted, bare]) => (quoted === undefined ? bare.trim() : quoted.replaceAll('""', '"')),
  ).filter(Boolean)
}

export function listTextProblem(field: ListField, text: string): string | null {
  const items = textToList(field, text)
  if (field.of.type === 'whole') {
    const [found, high, low] =
      /(\d+)(?:,(?=\d{3}\b)| (?=0\d\d\b))(\d+)/.exec(text.normalize('NFKC')) ?? []
    if (found)
      return `${found} could be one number or two; write ${high}${low}, or ${high}, ${+low}`
    const stray = words(text)[items.findIndex(Number.isNaN)]
    if (stray) return `${quote(stray)} is no number; write such as 10, 20, 40`
  }
  return fieldProblem(`the ${field.label.toLowerCase()}`, field, items)
}
