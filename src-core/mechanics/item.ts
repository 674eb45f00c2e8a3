import { formatCount, LIMITS } from '../limits'
import { ITEM_ART } from '../sprites/items'
import { quote } from '../wording'
import { text, whole } from './fields'
import { defineKind, name, needed, sends, when, type Values } from './kind'

export const GIFTS = {
  key: text('Key', '', { hint: 'It opens the doors that have the same key' }),
  health: whole('Health', LIMITS.amount, 0, { hint: "Added to the hero's health" }),
  attack: whole('Attack', LIMITS.amount, 0, { hint: "Added to the hero's attack" }),
  defense: whole('Defense', LIMITS.amount, 0, { hint: "Added to the hero's defense" }),
}

export const giftsOf = (gifts: Values<typeof GIFTS>): string[] => [
  ...(gifts.key ? [`key ${quote(gifts.key)}`] : []),
  ...(['health', 'attack', 'defense'] as const)
    .filter((gift) => gifts[gift] !== 0)
    .map((gift) => `+${formatCount(gifts[gift])} ${gift}`),
]

/** Taken once. It gives its key, if it has one, and adds its amounts. */
export const item = defineKind({
  one: 'item',
  many: 'items',
  since: 2,
  fields: { name, ...GIFTS, sends: sends('once it is taken'), when, needed },
  slot: 'item',
  usedIn: 'take',
  importWords: ['item', 'key', 'potion', 'elixir', 'heart', 'sword', 'shield', 'armor'],
  facts: (gifts) => giftsOf(gifts),
  play: {
    meet(world, piece, hero) {
      world.useUp(piece)
      world.note('take', hero, piece.index, world.give(hero, piece))
    },
    ignoresSteps: () => true,
    isOn: (world, piece) => world.isUsedUp(piece),
  },
  art: ITEM_ART,
})
