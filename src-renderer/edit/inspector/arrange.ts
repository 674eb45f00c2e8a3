import { fieldsOf, kindOf, type ThingKind } from '#core/mechanics/kinds'
import { valuesOf } from '#core/level/thing'
import { nameOrType, type AnyThing } from '#core/level/things'
import { capitalize } from '#core/wording'
import { APART, isFolded } from '../fields/shown-fields'

/** `order`, `position`, or the key of a field. */
export type Sort = string

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

export function nameOf(thing: AnyThing): string {
  const name = nameOrType(thing)
  if (name) return name
  const key = 'key' in thing ? thing.key : ''
  const noun = key && thing.kind === 'items' ? 'key' : kindOf(thing.kind).one
  return capitalize(key ? `${key} ${noun}` : noun)
}

/** The ways to sort a kind's list. */
export const sortsOf = (kind: ThingKind): { value: Sort; label: string }[] => [
  { value: 'order', label: 'In order' },
  ...fieldsOf(kind)
    .filter(
      ([key, field]) =>
        !APART.includes(key) && !isFolded(kind, field) && ['text', 'whole'].includes(field.type),
    )
    .map(([value, { label }]) => ({ value, label })),
  { value: 'position', label: 'Position' },
]

/** Text from A to Z, and numbers from the highest. */
function compare(a: AnyThing, b: AnyThing, sort: Sort): number {
  if (sort === 'position') return a.y - b.y || a.x - b.x
  if (sort === 'name') return collator.compare(nameOf(a), nameOf(b))
  const [first, second] = [valuesOf(a)[sort], valuesOf(b)[sort]]
  if (typeof first === 'string') return collator.compare(first, second as string)
  return Number(second) - Number(first)
}

/** By a part of its name or another text, or by the whole of a choice such as its behavior. */
function matches(thing: AnyThing, query: string): boolean {
  if (nameOf(thing).toLowerCase().includes(query)) return true
  return fieldsOf(thing.kind).some(([key, { type }]) => {
    const value = valuesOf(thing)[key]
    if (type === 'text') return (value as string).toLowerCase().includes(query)
    return type === 'choice' && value === query
  })
}

/** The indexes in `things` of the rows to list. */
export function arrange(things: readonly AnyThing[], search: string, sort: Sort): number[] {
  const query = search.trim().toLowerCase()
  const [, x, y] = /^\(?(\d+)\s*,\s*(\d+)\)?$/.exec(query) ?? []
  const rows: number[] = []
  things.forEach((thing, index) => {
    if (!query || matches(thing, query) || (thing.x === +x && thing.y === +y)) rows.push(index)
  })
  return sort === 'order' ? rows : rows.sort((a, b) => compare(things[a], things[b], sort))
}
