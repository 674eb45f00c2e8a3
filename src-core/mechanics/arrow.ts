import { directionOf, DIRECTIONS } from '../maze/directions'
import { ARROW_ART } from '../sprites/ground'
import { choice } from './fields'
import { defineKind, FIXTURE, when } from './kind'

const LETTERS_BEHIND = DIRECTIONS.map(({ letter }) => letter).reverse()

/** Nothing steps onto it or off it against its direction. */
export const arrow = defineKind({
  one: 'arrow',
  many: 'arrows',
  since: 3,
  fields: {
    direction: choice('Direction', ['d', 's', 'a', 'w'], { required: true, isDirection: true }),
    when,
  },
  slot: FIXTURE,
  importWords: ['oneway'],
  facts: ({ direction }) => [directionOf(direction)!.name],
  play: { forbids: ({ direction }, side) => direction === LETTERS_BEHIND[side] },
  art: ARROW_ART,
})
