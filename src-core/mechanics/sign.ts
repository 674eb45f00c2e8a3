import { LIMITS } from '../limits'
import { SIGN_ART } from '../sprites/signs'
import { quote } from '../wording'
import { text } from './fields'
import { defineKind, FIXTURE, name, needed, sends, WHAT_LIES, when } from './kind'

/** A step into it shows its text. With a picture it is a character who speaks. */
export const sign = defineKind({
  one: 'sign',
  many: 'signs',
  since: 3,
  fields: {
    name,
    text: text('Text', '', { most: LIMITS.textLength, changesNoRule: true }),
    sends: sends('once it is read'),
    when,
    needed,
  },
  slot: FIXTURE,
  sharesOnlyWith: WHAT_LIES,
  isNoLanding: true,
  usedIn: 'read',
  importWords: ['sign', 'signpost'],
  facts: ({ text }) => [text && quote(text)],
  play: {
    isWall: true,
    isForHeroes: true,
    stateBits: 1,
    use(world, piece, hero) {
      // To remember what nothing hears of would only double a search.
      if (piece.thing.sends) world.setState(piece, 1)
      world.note('read', hero, piece.index)
    },
    ignoresSteps: () => true,
    isOn: (world, piece) => world.stateOf(piece) === 1,
  },
  art: SIGN_ART,
})
