import type { Source } from './source'
import { counted, listed, quote } from './wording'

/** Where `wanted` is among `names`: exactly, or else in another letter case. -1 if it is not. */
function indexOfName(names: readonly string[], wanted: string): number {
  const exact = names.indexOf(wanted)
  return exact >= 0 ? exact : names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase())
}

/** Which of a file's levels the `level` option means: the first, if it is not given. */
export function chooseLevel(source: Source, names: readonly string[]): number {
  const wanted = String(source.options.level ?? 1)
  const isNumber = /^\d+$/.test(wanted) && Number(wanted) <= names.length
  const index = isNumber ? Number(wanted) - 1 : indexOfName(names, wanted)
  source.choices.levels = names.map((label, at) => ({
    value: String(at + 1),
    label,
    chosen: at === index,
  }))
  if (index >= 0) return index
  const known = `${counted(names.length, 'level')}: ${listed(names.map(quote))}`
  throw source.needs('level', `there is no level ${quote(wanted)}; the file has ${known}`)
}
