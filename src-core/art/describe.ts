import { KINDS } from '../mechanics/kinds'
import type { AnyThing, Item } from '../level/things'
import { formatCount } from '../limits'
import { quote } from '../wording'

const MOVEMENTS = { still: '', wander: 'wanders', patrol: 'patrols', chase: 'chases' }

const itemGifts = (item: Item): string[] => [
  ...(item.key ? [`key ${quote(item.key)}`] : []),
  ...(['health', 'attack', 'defense'] as const)
    .filter((gift) => item[gift] !== 0)
    .map((gift) => `+${formatCount(item[gift])} ${gift}`),
]

function facts(thing: AnyThing): string[] {
  switch (thing.kind) {
    case 'monsters': {
      const { damage, maxDamage, health, defense, movement } = thing
      const most = maxDamage !== null && maxDamage > damage ? ` to ${formatCount(maxDamage)}` : ''
      return [
        `damage ${formatCount(damage)}${most}`,
        health === null ? '' : `health ${formatCount(health)}`,
        defense > 0 ? `defense ${formatCount(defense)}` : '',
        MOVEMENTS[movement],
      ]
    }
    case 'heroes':
      return [`health ${formatCount(thing.health)}`]
    case 'exits':
      return []
    case 'items':
      return itemGifts(thing)
    case 'doors':
      return [`${thing.spends ? 'takes' : 'needs'} key ${quote(thing.key)}`]
    case 'traps':
      return [`damage ${formatCount(thing.damage)}`]
    case 'portals':
      return [`to (${thing.to.x}, ${thing.to.y})`]
  }
}

/** What a figure shows, in words: "Ogre, damage 5 to 9, chases". */
export function describeThing(thing: AnyThing): string {
  const { one } = KINDS[thing.kind]
  const name = ('name' in thing && thing.name) || thing.type
  // A monster and a hero are known by their numbers; "Oak" alone would not say "door".
  const isKnown = ['monsters', 'heroes'].includes(thing.kind) || name.toLowerCase().includes(one)
  const subject = isKnown ? name : name ? `${name} (${one})` : one
  return [subject, ...facts(thing).filter(Boolean)].join(', ')
}
