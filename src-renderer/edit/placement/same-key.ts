import type { Level, ThingTypes } from '#core/level/level'
import type { LevelDocument } from '../../workspace/documents/level-document'

type Keyed = ThingTypes['items' | 'doors']

/** The selected keys and doors. */
export const selectedKeys = (document: LevelDocument): Keyed[] =>
  [...document.selected('items'), ...document.selected('doors')].filter(({ key }) => key !== '')

/** All keys and doors that go with one of `chosen`. */
export function withKeys({ items, doors }: Level, chosen: readonly Keyed[]): Keyed[] {
  const keys = new Set(chosen.map(({ key }) => key))
  return keys.size === 0 ? [] : [...items, ...doors].filter(({ key }) => keys.has(key))
}
