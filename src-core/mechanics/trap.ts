import { LIMITS } from '../limits'
import { text, whole } from './fields'
import { defineKind, FIXTURE } from './kind'

/** Hurts whoever steps on it, every time. */
export const trap = defineKind({
  one: 'trap',
  many: 'traps',
  since: 2,
  fields: {
    name: text('Name'),
    damage: whole('Damage', LIMITS.positiveAmount, 5, { required: true }),
  },
  slot: FIXTURE,
  importWords: ['trap', 'spike', 'hazard', 'lava', 'pit'],
})
