import { listed } from '../wording'
import { arrow } from './arrow'
import { block } from './block'
import { door } from './door'
import { exit } from './exit'
import type { Field } from './fields'
import { gate } from './gate'
import { hero } from './hero'
import { ice } from './ice'
import { item } from './item'
import type { Kind, Values } from './kind'
import { lever } from './lever'
import { monster } from './monster'
import { pit } from './pit'
import { plate } from './plate'
import { portal } from './portal'
import { shop } from './shop'
import { sign } from './sign'
import { trap } from './trap'

/** The table of mechanics: each kind of thing, by the name of its list in a level, in the order of the level file. */
export const KINDS = {
  monsters: monster,
  heroes: hero,
  exits: exit,
  items: item,
  doors: door,
  traps: trap,
  portals: portal,
  gates: gate,
  plates: plate,
  levers: lever,
  signs: sign,
  shops: shop,
  blocks: block,
  pits: pit,
  ice,
  arrows: arrow,
}

export type ThingKind = keyof typeof KINDS
export type ValuesOf<Of extends ThingKind> = Values<(typeof KINDS)[Of]['fields']>

export const THING_KINDS = Object.keys(KINDS) as readonly ThingKind[]

/** A kind's record, for code that serves every kind. */
export const kindOf = (kind: ThingKind): Kind => KINDS[kind] as unknown as Kind

/** A table with a row for each kind. */
export const byKind = <Row>(row: (kind: ThingKind) => Row): Record<ThingKind, Row> =>
  Object.fromEntries(THING_KINDS.map((kind) => [kind, row(kind)])) as Record<ThingKind, Row>

const FIELDS = byKind((kind) => Object.entries(kindOf(kind).fields))

export const fieldsOf = (kind: ThingKind): readonly (readonly [key: string, field: Field])[] =>
  FIELDS[kind]

/** The kinds that have a field. */
export const kindsWith = (key: string): ThingKind[] =>
  THING_KINDS.filter((kind) => key in KINDS[kind].fields)

/** "a monster", "an exit", "ice". */
export function oneOfKind(kind: ThingKind): string {
  const { one } = KINDS[kind]
  return one === kind ? one : `${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}`
}

/** Why things of these two kinds cannot stand on one cell, or null if they can. */
export function sharingRule(first: ThingKind, second: ThingKind): string | null {
  const { slot } = kindOf(first)
  if (slot && slot === kindOf(second).slot) return `a cell holds one ${slot}`
  return companyRule(first, second) ?? companyRule(second, first)
}

function companyRule(kind: ThingKind, other: ThingKind): string | null {
  const { sharesOnlyWith, sharesWithNo } = kindOf(kind)
  if (sharesWithNo?.includes(other)) return `${oneOfKind(kind)} shares no cell with ${other}`
  if (!sharesOnlyWith || sharesOnlyWith.includes(other)) return null
  return `${oneOfKind(kind)} shares its cell only with ${listed(['gold', ...sharesOnlyWith])}`
}
