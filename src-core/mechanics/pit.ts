import { PIT_ART } from '../sprites/ground'
import { quote } from '../wording'
import { text } from './fields'
import { defineKind, FIXTURE, WHAT_LIES } from './kind'
import { A_BLOCK, A_MONSTER } from './world'

/** A wall to monsters, and to a hero without its key. A block fills it, and both are gone. */
export const pit = defineKind({
  one: 'pit',
  many: 'pits',
  since: 3,
  fields: { key: text('Key', '', { hint: 'A hero who holds it can cross, and keeps it' }) },
  slot: FIXTURE,
  sharesOnlyWith: WHAT_LIES,
  isNoLanding: true,
  importWords: [],
  facts: ({ key }) => [key && `crossed with key ${quote(key)}`],
  play: {
    vanishes: true,
    bars: (world, piece, who) =>
      who === A_MONSTER || (who !== A_BLOCK && !world.holdsKeyOf(who, piece)),
    swallow(world, piece, hero) {
      world.useUp(piece)
      world.note('fill', hero, piece.index)
    },
  },
  art: PIT_ART,
})
