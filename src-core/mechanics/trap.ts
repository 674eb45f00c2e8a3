import { formatCount, LIMITS } from '../limits'
import { TRAP_ART } from '../sprites/traps'
import { whole } from './fields'
import { defineKind, FIXTURE, name, when } from './kind'

/** Hurts whoever steps on it, every time. */
export const trap = defineKind({
  one: 'trap',
  many: 'traps',
  since: 2,
  fields: { name, damage: whole('Damage', LIMITS.positiveAmount, 5, { required: true }), when },
  slot: FIXTURE,
  importWords: ['trap', 'spike', 'hazard', 'lava', 'pit'],
  facts: ({ damage }) => [`damage ${formatCount(damage)}`],
  play: {
    meet(world, piece, hero, stepped) {
      if (!stepped) return
      const { damage } = piece.thing
      world.note(world.hurt(hero, damage, piece) ? 'trap' : 'fatal-trap', hero, piece.index, damage)
    },
  },
  art: TRAP_ART,
})
