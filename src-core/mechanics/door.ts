import { flag, text } from './fields'
import { defineKind, FIXTURE } from './kind'

/** A wall to a hero without its key. Once unlocked it is gone, for everyone. */
export const door = defineKind({
  one: 'door',
  many: 'doors',
  since: 2,
  fields: {
    name: text('Name'),
    key: text('Key', 'red', { required: true, filled: true }),
    spends: flag('Uses up the key', true),
  },
  slot: FIXTURE,
  sharesOnlyWith: ['exits'],
  importWords: ['door', 'gate', 'lock'],
})
