import { PLATE_ART } from '../sprites/switches'
import { flag } from './fields'
import { defineKind, FIXTURE, name, sends } from './kind'

export const plate = defineKind({
  one: 'plate',
  many: 'plates',
  since: 3,
  fields: {
    name,
    heavy: flag('Heavy', false, { hint: 'Only a block presses it' }),
    hidden: flag('Hidden', false, {
      changesNoRule: true,
      hint: 'A published game does not draw it',
    }),
    sends: sends('while it is pressed'),
  },
  slot: FIXTURE,
  importWords: ['plate', 'pressureplate'],
  facts: ({ heavy, hidden }) => [heavy ? 'heavy' : '', hidden ? 'hidden' : ''],
  play: {
    isOn: (world, { thing, cell }) => (thing.heavy ? world.hasBlock(cell) : world.isOccupied(cell)),
    ignoresSteps: ({ heavy }) => heavy,
    wantsBlock: ({ heavy }) => heavy,
  },
  art: PLATE_ART,
})
