import { nameOrType, type AnyThing, type Door, type Item } from '../level/things'
import type { Position } from '../maze/cell'
import { KINDS } from '../mechanics/kinds'
import { shorten } from '../wording'

// Things as messages name them.

export const at = ({ x, y }: Position): string => `at (${x}, ${y})`

export const doorAt = (door: Pick<Door, 'x' | 'y' | 'key'>): string =>
  `the ${shorten(door.key)} door ${at(door)}`

export const keyAt = (item: Item): string => `the ${shorten(item.key)} key ${at(item)}`

export function thingAt(thing: AnyThing): string {
  if (thing.kind === 'items' && thing.key) return keyAt(thing)
  if (thing.kind === 'doors') return doorAt(thing)
  const name = nameOrType(thing)
  return `${name || `the ${KINDS[thing.kind].one}`} ${at(thing)}`
}
