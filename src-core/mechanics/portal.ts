import { PORTAL_ART } from '../sprites/ways'
import { position } from './fields'
import { defineKind, FIXTURE, name, when } from './kind'

/** A step onto it ends on `to`. It is one way: stairs are two that point at each other. */
export const portal = defineKind({
  one: 'portal',
  many: 'portals',
  since: 2,
  fields: { name, to: position('Leads to'), when },
  slot: FIXTURE,
  sharesOnlyWith: ['heroes'],
  importWords: ['portal', 'teleport', 'teleporter', 'warp', 'ladder'],
  facts: ({ to }) => [`to (${to.x}, ${to.y})`],
  play: { isForHeroes: true },
  art: PORTAL_ART,
})
