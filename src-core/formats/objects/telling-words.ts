import { KINDS } from '../../mechanics/kinds'
import type { Meaning } from '../legend/meanings'
import { wordsOf } from './map-object'

const ITEM_WORDS = KINDS.items.importWords.filter((word) => word !== 'item' && word !== 'key')
const TELLING_WORDS: [Meaning, readonly string[]][] = [
  ['monster', KINDS.monsters.importWords],
  ['gold', ['gold', 'coin', 'treasure', 'chest', 'gem', 'diamond', 'loot', 'money']],
  ['exit', [...KINDS.exits.importWords, 'staircase', 'stairway']],
  ['hero', KINDS.heroes.importWords],
  ['key', ['key', 'keycard']],
  ['potion', [...ITEM_WORDS, 'health', 'medkit', 'food']],
  ['door', KINDS.doors.importWords],
  ['trap', KINDS.traps.importWords],
  ['portal', KINDS.portals.importWords],
]
const MEANINGS = new Map(
  TELLING_WORDS.flatMap(([meaning, words]) =>
    words.flatMap((word) => [[word, meaning] as const, [`${word}s`, meaning] as const]),
  ),
)
const WALL =
  /(?:^| )(?:wall|collision|collider|collide|solid|obstacle|block|blocker|barrier)s?(?: (?:box|rect|rectangle|area|shape|object|layer|\d+)e?s?)*$/
/** A hero can get through these. */
const FALSE_WALL = /secret|fake|hidden|break|destruct|push|mov/
/** A DoorButton is no door. */
const CONTROL = /^(?:button|switch|lever|plate|bar|sign|text|label|light|sound)s?$/

/** What a name such as `PlayerStart` or `cave_troll` says a thing is. */
export function meaningOfLabel(label: string): Meaning | undefined {
  const words = wordsOf(label)
  const phrase = words.join(' ')
  if (WALL.test(phrase) && !FALSE_WALL.test(phrase) && !MEANINGS.has(words[0])) return 'wall'
  if (CONTROL.test(words.at(-1) ?? '')) return undefined
  const meanings = words.flatMap((word) => MEANINGS.get(word) ?? [])
  // The last word tells, as in BossKey. But an EnemySpawn is a monster, and an ExitDoor an exit.
  const telling = meanings.filter((meaning) => meaning !== 'hero').at(-1) ?? meanings[0]
  const isWayOut = (telling === 'door' || telling === 'portal') && meanings.includes('exit')
  return isWayOut ? 'exit' : telling
}
