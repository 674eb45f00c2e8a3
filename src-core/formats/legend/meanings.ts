import { InputError } from '../../input-error'
import { KINDS, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import { quote } from '../../wording'

/** What a symbol of a map, or a type of another editor's objects, can stand for: one of `MEANINGS`. */
export type Meaning = string

/** `['MRb=monster', 'T=gold']` as on the command line, or `{ MRb: 'monster', T: 'gold' }`. */
export type LegendOption = readonly string[] | Readonly<Record<string, string>>

const USUAL_THINGS = {
  hero: { kind: 'heroes', values: { name: 'Hero', health: 100 } },
  exit: { kind: 'exits' },
  monster: { kind: 'monsters', values: { name: 'Monster', damage: 5 } },
  potion: { kind: 'items', values: { health: 10 } },
  key: { kind: 'items', values: { key: 'key' } },
  door: { kind: 'doors', values: { key: 'key' } },
  trap: { kind: 'traps', values: { damage: 5 } },
} as const

/** The thing that a meaning makes, and its values where a file gives none. Each kind is a meaning. */
export const THINGS: Record<Meaning, { kind: ThingKind; values?: object }> = {
  ...USUAL_THINGS,
  ...Object.fromEntries(
    THING_KINDS.filter((kind) => !(KINDS[kind].one in USUAL_THINGS)).map((kind) => [
      KINDS[kind].one,
      { kind },
    ]),
  ),
}

export const MEANINGS: readonly Meaning[] = [
  ...new Set(['wall', 'floor', 'hero', 'exit', 'gold', ...Object.keys(THINGS)]),
]

export const isThing = (meaning: Meaning): boolean => Object.hasOwn(THINGS, meaning)

/** In the order given, so that a later entry can correct an earlier one. */
export function legendEntries(legend: LegendOption = []): [symbols: string, meaning: Meaning][] {
  const entries = Array.isArray(legend) ? legend : Object.entries(legend).map((e) => e.join('='))
  return entries.map((entry: string) => {
    // The last sign parts them, since "=" may be a symbol.
    const sign = entry.lastIndexOf('=')
    const word = entry.slice(sign + 1).trim()
    const meaning = MEANINGS.find((known) => known === word.toLowerCase())
    if (sign > 0 && meaning) return [entry.slice(0, sign), meaning]
    const problem =
      sign > 0
        ? `means ${quote(word)}; the meanings are ${MEANINGS.join(', ')}`
        : 'must be SYMBOLS=MEANING, such as MRb=monster'
    throw new InputError(`the legend ${quote(entry)} ${problem}`)
  })
}
