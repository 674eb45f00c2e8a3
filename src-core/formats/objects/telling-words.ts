import { KINDS, kindOf } from '../../mechanics/kinds'
import { THINGS, type Meaning } from '../legend/meanings'
import { wordsOf } from './map-object'

/** Besides each kind's own `importWords`. */
const MORE_WORDS: Record<Meaning, string> = {
  gold: 'gold coin treasure chest gem diamond loot money',
  exit: 'staircase stairway',
  key: 'key keycard',
  potion: 'health medkit food',
  plate: 'button',
  monster: `bandit beetle blob crab ghoul golem imp kobold lizard minotaur mummy scorpion vampire
    wasp wolf wolves worm wraith`,
}
const TELLING_WORDS: [Meaning, readonly string[]][] = [
  ...Object.entries(THINGS)
    .filter(([, { kind }]) => kind !== 'items')
    .map(([meaning, { kind }]): [Meaning, readonly string[]] => [
      meaning,
      kindOf(kind).importWords,
    ]),
  ['potion', KINDS.items.importWords.filter((word) => word !== 'item')],
  ...Object.entries(MORE_WORDS).map(([meaning, words]): [Meaning, string[]] => [
    meaning,
    words.split(/\s+/),
  ]),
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
/** What is only about a thing: its route, its camera or its caption. */
const MARKER =
  /\b(?:cam|camera|npc|way ?point|wp|(?:path|route|patrol) (?:point|node))s?\b|\b(?:path|route|node|target|bar|text|label|light|sound|music|dialog|dialogue)s?(?: \d+| [a-z])*$/
/** A start or an end is that of what stands before it, as in RaceStart, unless that is one of these. */
const WHOLE_LEVEL =
  /^(?:level|map|game|stage|room|dungeon|maze|world|default|initial|main|the|.|\d+)$/
const ANYONES = /^(?:start|spawn|spawnpoint|end)s?$/

export const isMarker = (label: string): boolean => MARKER.test(wordsOf(label).join(' '))

/** What a name such as `PlayerStart` or `cave_troll` says a thing is. */
export function meaningOfLabel(label: string): Meaning | undefined {
  const words = wordsOf(label)
  const phrase = words.join(' ')
  if (WALL.test(phrase) && !FALSE_WALL.test(phrase) && !MEANINGS.has(words[0])) return 'wall'
  if (MARKER.test(phrase)) return undefined
  const meanings = words.flatMap((word, at) => {
    const before = words[at - 1] ?? ''
    if (ANYONES.test(word) && before && !WHOLE_LEVEL.test(before)) return []
    return MEANINGS.get(before + word) ?? MEANINGS.get(word) ?? []
  })
  // The last word tells, as in BossKey. But an EnemySpawn is a monster, and an ExitDoor an exit.
  const telling = meanings.filter((meaning) => meaning !== 'hero').at(-1) ?? meanings[0]
  const isWayOut = (telling === 'door' || telling === 'portal') && meanings.includes('exit')
  return isWayOut ? 'exit' : telling
}
