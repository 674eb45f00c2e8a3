import type { AnyThing, Level } from '#core/level/level'
import { kindsWith } from '#core/mechanics/kinds'
import type { LevelDocument } from '../../workspace/documents/level-document'

type Keyed = Extract<AnyThing, { key: string }>

const KEYED_KINDS = kindsWith('key')

const hasKey = (thing: AnyThing): thing is Keyed => 'key' in thing && thing.key !== ''

export const mayHaveKeys = (level: Level): boolean =>
  KEYED_KINDS.some((kind) => level[kind].length > 0)

/** The selected things that give or need a key. */
export const selectedKeys = (document: LevelDocument): Keyed[] =>
  KEYED_KINDS.flatMap((kind) => document.selected(kind).filter(hasKey))

/** All that give or need the key of one of `chosen`. */
export function withKeys(level: Level, chosen: readonly Keyed[]): Keyed[] {
  const keys = new Set(chosen.map(({ key }) => key))
  if (keys.size === 0) return []
  return KEYED_KINDS.flatMap((kind) => level.things(kind).filter(hasKey)).filter(({ key }) =>
    keys.has(key),
  )
}
