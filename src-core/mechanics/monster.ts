import { formatCount, LIMITS } from '../limits'
import { choice, moves, text, whole, wholeOrNone } from './fields'
import { defineKind } from './kind'

const MOVEMENTS = ['still', 'wander', 'patrol', 'chase'] as const

export const monster = defineKind({
  one: 'monster',
  many: 'monsters',
  since: 1,
  fields: {
    name: text('Name', 'Monster1', { required: true, since: 1 }),
    damage: whole('Damage', LIMITS.amount, 3, { classic: LIMITS.damage, required: true, since: 1 }),
    maxDamage: wholeOrNone(
      'Max damage',
      LIMITS.amount,
      'its damage',
      "A fight's damage is drawn evenly from its damage to this",
    ),
    health: wholeOrNone(
      'Health',
      LIMITS.positiveAmount,
      'none',
      'With health, a fight is a duel. Without, it strikes once',
    ),
    defense: whole('Defense', LIMITS.amount, 0, { hint: "Taken off the hero's attack in a duel" }),
    movement: choice('Movement', MOVEMENTS, {
      choiceHints: {
        still: 'Stays on its cell.',
        wander: 'Steps at random.',
        patrol: 'Repeats the route below.',
        chase: 'Goes for a hero in sight.',
      },
    }),
    route: moves('Route', { usedIf: ({ movement }) => movement === 'patrol' }),
    sight: whole('Sight', LIMITS.amount, 8, {
      hint: 'From how many steps away it gives chase',
      usedIf: ({ movement }) => movement === 'chase',
    }),
  },
  slot: 'monster',
  importWords: `monster enemy enemies mob foe boss bat demon dragon ghost goblin ogre orc rat
    skeleton slime snake spider troll zombie`.split(/\s+/),
  fault: ({ damage, maxDamage }) =>
    maxDamage !== null && maxDamage < damage
      ? { key: 'maxDamage', mustBe: `at least its damage, ${formatCount(damage)}` }
      : null,
})
