import { EXIT_ART } from '../sprites/ways'
import { defineKind, when } from './kind'

/** A hero who is alive on it leaves the level, with its wallet. */
export const exit = defineKind({
  one: 'exit',
  many: 'exits',
  since: 1,
  fields: { when },
  importWords: ['exit', 'goal', 'finish', 'end', 'stair'],
  play: {
    meet(world, _, hero) {
      world.escape(hero)
      world.note('escape', hero)
    },
  },
  art: EXIT_ART,
})
