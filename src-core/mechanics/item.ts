import { LIMITS } from '../limits'
import { text, whole } from './fields'
import { defineKind } from './kind'

/** Taken once. It gives its key, if it has one, and adds its amounts. */
export const item = defineKind({
  one: 'item',
  many: 'items',
  since: 2,
  fields: {
    name: text('Name'),
    key: text('Key', '', { hint: 'It opens the doors that have the same key' }),
    health: whole('Health', LIMITS.amount, 0, { hint: "Added to the hero's health" }),
    attack: whole('Attack', LIMITS.amount, 0, { hint: "Added to the hero's attack" }),
    defense: whole('Defense', LIMITS.amount, 0, { hint: "Added to the hero's defense" }),
  },
  slot: 'item',
  importWords: ['item', 'key', 'potion', 'elixir', 'heart', 'sword', 'shield', 'armor'],
})
