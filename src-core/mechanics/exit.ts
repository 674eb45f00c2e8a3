import { defineKind } from './kind'

export const exit = defineKind({
  one: 'exit',
  many: 'exits',
  since: 1,
  fields: {},
  importWords: ['exit', 'goal', 'finish', 'end', 'stair'],
})
