import * as z from 'zod/mini'
import { BEHAVIORS } from '../../mechanics/hero'
import type { SavedPlayer } from '../../level/player'
import { MEASURES } from '../../level/target'
import { LIMITS } from '../../limits'
import { anyNumber, anyText, numberIn, oneOf, orElse } from '../json/scalars'
import { filledText, upTo } from './field-schema'

/** The keys of each kind of player, besides `kind`. */
export const PLAYER_KEYS = {
  behavior: { behavior: oneOf(BEHAVIORS), noise: orElse(numberIn(LIMITS.noise), 0) },
  people: { codes: upTo(LIMITS.things, anyText) },
} satisfies Record<SavedPlayer['kind'], Record<string, z.ZodMiniType>>

const KINDS = Object.keys(PLAYER_KEYS) as SavedPlayer['kind'][]

export const PLAYER_KIND = { kind: orElse(oneOf(KINDS), 'behavior') }

export const playerSchema = z.union(
  KINDS.map((kind) => {
    const given = z.literal(kind)
    return z.object({ kind: kind === 'behavior' ? z.optional(given) : given, ...PLAYER_KEYS[kind] })
  }),
)

export const TARGET_KEYS = { player: filledText, measure: oneOf(MEASURES), value: anyNumber }
