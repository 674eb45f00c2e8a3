import { LEVER_ART } from '../sprites/switches'
import { defineKind, FIXTURE, name, needed, sends, WHAT_LIES } from './kind'

/** A step into it pulls it, or puts it back. */
export const lever = defineKind({
  one: 'lever',
  many: 'levers',
  since: 3,
  fields: { name, sends: sends('while it is pulled'), needed },
  slot: FIXTURE,
  sharesOnlyWith: WHAT_LIES,
  isNoLanding: true,
  usedIn: 'pull',
  importWords: ['lever', 'switch'],
  play: {
    isWall: true,
    stateBits: 1,
    use(world, piece, hero) {
      world.setState(piece, 1 - world.stateOf(piece))
      world.note('pull', hero, piece.index, world.stateOf(piece))
    },
    ignoresSteps: () => true,
    isOn: (world, piece) => world.stateOf(piece) === 1,
  },
  art: LEVER_ART,
})
