import { doorAt, keyAt } from '../phrases'
import { problems, type Problem } from './problem'
import type { Reach } from './reach'

/** Keys and doors that do nothing. */
export function lockProblems(reach: Reach): Problem[] {
  const { items, doors, pits, shops, heroes } = reach.level
  const wanted = new Set([...doors, ...pits].map(({ key }) => key))
  const given = new Set([
    ...[...items, ...shops].map(({ key }) => key),
    ...heroes.flatMap(({ keys }) => keys),
  ])
  return [
    ...problems(
      'key-unused',
      items.filter(({ key }) => key !== '' && !wanted.has(key)),
      (item) => `${keyAt(item)} opens nothing`,
    ),
    ...problems(
      'door-keyless',
      doors.filter(({ key }) => !given.has(key)),
      (door) => `the level has no key for ${doorAt(door)}`,
    ),
    ...problems(
      'door-bypassed',
      reach.bypassedDoors(),
      (door) => `${doorAt(door)} can be walked around`,
    ),
  ]
}
