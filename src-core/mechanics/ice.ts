import { ICE_ART } from '../sprites/ground'
import { defineKind, FIXTURE } from './kind'

export const ice = defineKind({
  one: 'ice',
  many: 'cells of ice',
  since: 3,
  fields: {},
  slot: FIXTURE,
  importWords: [],
  play: { isSlippery: true },
  art: ICE_ART,
})
