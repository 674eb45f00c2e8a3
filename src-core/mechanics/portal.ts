import { position, text } from './fields'
import { defineKind, FIXTURE } from './kind'

/** A step onto it ends on `to`. It is one way: stairs are two that point at each other. */
export const portal = defineKind({
  one: 'portal',
  many: 'portals',
  since: 2,
  fields: {
    name: text('Name'),
    to: position('Leads to'),
  },
  slot: FIXTURE,
  sharesOnlyWith: ['heroes'],
  importWords: ['portal', 'teleport', 'teleporter', 'warp', 'ladder'],
})
