import { GATE_ART } from '../sprites/gates'
import { defineKind, FIXTURE, name, WHAT_LIES, when } from './kind'

/** A wall while it is there, and else floor to all. */
export const gate = defineKind({
  one: 'gate',
  many: 'gates',
  since: 3,
  fields: { name, when },
  slot: FIXTURE,
  sharesOnlyWith: WHAT_LIES,
  importWords: [],
  play: { isWall: true },
  art: GATE_ART,
})
