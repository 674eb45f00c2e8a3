import { listed } from '../wording'
import { door } from './door'
import { exit } from './exit'
import type { Field } from './fields'
import { hero } from './hero'
import { item } from './item'
import type { Kind, Values } from './kind'
import { monster } from './monster'
import { portal } from './portal'
import { trap } from './trap'

/** Each kind of thing, by the name of its list in a level, in the order of the level file. */
export const KINDS = {
  monsters: monster,
  heroes: hero,
  exits: exit,
  items: item,
  doors: door,
  traps: trap,
  portals: portal,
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

/** "a monster", "an exit". */
export const oneOfKind = (kind: ThingKind): string =>
  `${/^[aeiou]/.test(KINDS[kind].one) ? 'an' : 'a'} ${KINDS[kind].one}`

/** Why things of these two kinds cannot stand on one cell, or null if they can. */
export function sharingRule(first: ThingKind, second: ThingKind): string | null {
  const { slot } = kindOf(first)
  if (slot && slot === kindOf(second).slot) return `a cell holds one ${slot}`
  return companyRule(first, second) ?? companyRule(second, first)
}

function companyRule(kind: ThingKind, other: ThingKind): string | null {
  const { sharesOnlyWith } = kindOf(kind)
  if (!sharesOnlyWith || sharesOnlyWith.includes(other)) return null
  return `${oneOfKind(kind)} shares its cell only with ${listed(['gold', ...sharesOnlyWith])}`
}
