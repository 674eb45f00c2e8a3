import { DOOR_ART } from '../sprites/doors'
import { quote } from '../wording'
import { flag, text } from './fields'
import { defineKind, FIXTURE, name, needed } from './kind'

/** A wall to a hero without its key. Once unlocked it is gone, for everyone. */
export const door = defineKind({
  one: 'door',
  many: 'doors',
  since: 2,
  fields: {
    name,
    key: text('Key', 'red', { required: true, filled: true }),
    spends: flag('Uses up the key', true),
    needed,
  },
  slot: FIXTURE,
  sharesOnlyWith: ['exits'],
  isNoLanding: true,
  usedIn: 'unlock',
  importWords: ['door', 'gate', 'lock'],
  facts: ({ key, spends }) => [`${spends ? 'takes' : 'needs'} key ${quote(key)}`],
  play: {
    isOpaque: true,
    bars: (world, piece, who) => who < 0 || !world.holdsKeyOf(who, piece),
    meet(world, piece, hero) {
      world.useUp(piece)
      if (piece.thing.spends) world.spendKeyOf(hero, piece)
      world.note('unlock', hero, piece.index)
    },
  },
  art: DOOR_ART,
})
