import type { AnyThing } from '#core/level/level'

export const SORTS = ['order', 'name', 'strength', 'position'] as const
export type Sort = (typeof SORTS)[number]

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

export const nameOf = (thing: AnyThing): string => ('name' in thing ? thing.name : 'Exit')

/** A monster's damage, or a hero's health. */
export function strengthOf(thing: AnyThing): number | undefined {
  return 'damage' in thing ? thing.damage : 'health' in thing ? thing.health : undefined
}

const COMPARE: Record<Sort, ((a: AnyThing, b: AnyThing) => number) | null> = {
  order: null,
  name: (a, b) => collator.compare(nameOf(a), nameOf(b)),
  strength: (a, b) => (strengthOf(b) ?? 0) - (strengthOf(a) ?? 0),
  position: (a, b) => a.y - b.y || a.x - b.x,
}

function matches(thing: AnyThing, query: string): boolean {
  if (nameOf(thing).toLowerCase().includes(query)) return true
  return 'behavior' in thing && thing.behavior === query
}

/** The indexes in `things` of the rows to list. */
export function arrange(things: readonly AnyThing[], search: string, sort: Sort): number[] {
  const query = search.trim().toLowerCase()
  const [, x, y] = /^\(?(\d+)\s*,\s*(\d+)\)?$/.exec(query) ?? []
  const rows: number[] = []
  things.forEach((thing, index) => {
    if (!query || matches(thing, query) || (thing.x === +x && thing.y === +y)) rows.push(index)
  })
  const compare = COMPARE[sort]
  return compare ? rows.sort((a, b) => compare(things[a], things[b])) : rows
}
