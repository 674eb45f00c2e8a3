import { BLOCK_ART } from '../sprites/blocks'
import { defineKind, name, needed } from './kind'

/** Pushed, one at a time. How it moves is part of a step: see simulation/state/steps.ts. */
export const block = defineKind({
  one: 'block',
  many: 'blocks',
  since: 3,
  fields: { name, needed },
  slot: 'block',
  sharesWithNo: ['heroes', 'monsters'],
  usedIn: 'push',
  importWords: ['pushable', 'pushblock'],
  play: {},
  art: BLOCK_ART,
})
