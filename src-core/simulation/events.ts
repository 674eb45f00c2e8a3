import type { Hero } from '../level/hero'
import { formatCount } from '../limits'
import type { Position } from '../maze/cell'
import type { EventType } from '../mechanics/world'
import { listed, quote } from '../wording'

interface Occurrence {
  readonly turn: number
  /** The hero's place in the level's list. */
  readonly hero: number
  readonly x: number
  readonly y: number
}

interface Meeting {
  /** The place in the level's list of the thing that the hero met. Its name may be empty. */
  readonly index: number
}

interface Wound extends Meeting {
  /** What it cost the hero in all. */
  readonly damage: number
  /** The hero's, afterward. */
  readonly health: number
}

interface Gain extends Meeting {
  /** Empty if the item gives none. */
  readonly key: string
  /** The health gained, which stops at the hero's most. */
  readonly healed: number
  readonly attack: number
  readonly defense: number
  /** The hero's, afterward. */
  readonly health: number
}

export type EventDetails =
  | { readonly type: 'collect'; readonly gold: number }
  /** The hero killed the monster and lived. */
  | ({ readonly type: 'fight'; readonly monster: string; readonly bounty?: number } & Wound)
  /** The hero killed the monster and died, losing `gold`. */
  | ({ readonly type: 'slain'; readonly monster: string; readonly gold: number } & Wound)
  /** The hero could not hurt the monster, and was slain. The monster stays. */
  | ({ readonly type: 'outmatched'; readonly monster: string; readonly gold: number } & Meeting)
  /** The hero was defeated, losing `gold`. Nobody wins a tie under the rule `tie: none`. */
  | { readonly type: 'clash'; readonly winner: number | null; readonly gold: number }
  | { readonly type: 'escape'; readonly gold: number }
  | ({ readonly type: 'trap'; readonly trap: string } & Wound)
  | ({ readonly type: 'fatal-trap'; readonly trap: string; readonly gold: number } & Wound)
  | ({ readonly type: 'take'; readonly item: string } & Gain)
  | ({
      readonly type: 'unlock'
      readonly door: string
      readonly key: string
      readonly spent: boolean
    } & Meeting)
  /** The hero stepped onto the portal at `from`, and is where it leads. */
  | ({ readonly type: 'portal'; readonly portal: string; readonly from: Position } & Meeting)
  /** The hero is where the block was. */
  | ({ readonly type: 'push'; readonly block: string; readonly to: Position } & Meeting)
  /** The block that the hero has just pushed filled the pit at `at`. */
  | ({ readonly type: 'fill'; readonly at: Position } & Meeting)
  | ({ readonly type: 'pull'; readonly lever: string; readonly on: boolean } & Meeting)
  | ({ readonly type: 'read'; readonly sign: string; readonly text: string } & Meeting)
  | ({ readonly type: 'buy'; readonly shop: string; readonly price: number } & Gain)
  /** It has its `text` only as it first comes on. It is no hero's doing, and is told of the first. */
  | {
      readonly type: 'signal'
      readonly signal: string
      readonly on: boolean
      readonly text: string
    }

/** Something that happened to a hero. */
export type RunEvent = Occurrence & EventDetails
export type { EventType }

/** Whether the hero dies in an event of this type. */
export const isDeath = (type: EventType): boolean =>
  type === 'slain' || type === 'clash' || type === 'outmatched' || type === 'fatal-trap'

/** One sentence, without the turn: "Ada collects 5 gold at (2, 0)". */
export function describeEvent(event: RunEvent, heroes: readonly Pick<Hero, 'name'>[]): string {
  const { name } = heroes[event.hero]
  const place = at(event)
  switch (event.type) {
    case 'collect':
      return `${name} collects ${formatCount(event.gold)} gold ${place}`
    case 'fight':
      return `${name} kills ${event.monster} ${place}${event.bounty ? ` for ${formatCount(event.bounty)} gold` : ''} and ${wound(event)}`
    case 'slain':
      return `${name} kills ${event.monster} ${place} but ${death(event)}`
    case 'outmatched':
      return `${name} cannot hurt ${event.monster} ${place} and is slain${loss(event.gold)}`
    case 'clash':
      return event.winner === null
        ? `${name} dies in a tied clash ${place}${loss(event.gold)}`
        : `${name} is defeated by ${heroes[event.winner].name} ${place}${loss(event.gold)}`
    case 'escape':
      return `${name} escapes ${place} with ${formatCount(event.gold)} gold`
    case 'trap':
      return `${name} steps on ${event.trap || 'a trap'} ${place} and ${wound(event)}`
    case 'fatal-trap':
      return `${name} steps on ${event.trap || 'a trap'} ${place} and ${death(event)}`
    case 'take':
      return `${name} takes ${event.item || 'an item'} ${place}${gains(event)}`
    case 'unlock':
      return `${name} unlocks ${event.door || 'a door'} ${place} and ${event.spent ? 'spends' : 'keeps'} the ${event.key} key`
    case 'portal':
      return `${name} takes ${event.portal || 'a portal'} ${at(event.from)} to (${event.x}, ${event.y})`
    case 'push':
      return `${name} pushes ${event.block || 'a block'} ${place} to (${event.to.x}, ${event.to.y})`
    case 'fill':
      return `${name} fills the pit ${at(event.at)}`
    case 'pull':
      return `${name} ${event.on ? 'pulls' : 'puts back'} ${event.lever || 'a lever'} from (${event.x}, ${event.y})`
    case 'read':
      return `${name} reads ${event.sign || 'a sign'}${event.text && `: ${quote(event.text)}`}`
    case 'buy':
      return `${name} pays ${formatCount(event.price)} gold at ${event.shop || 'a shop'}${gains(event)}`
    case 'signal':
      return `The signal ${quote(event.signal)} ${event.on ? 'comes on' : 'goes off'}${event.text && `: ${quote(event.text)}`}`
  }
}

const at = ({ x, y }: Position): string => `at (${x}, ${y})`

const loss = (gold: number): string => (gold > 0 ? `; ${formatCount(gold)} gold is lost` : '')

const wound = ({ damage, health }: Wound): string =>
  `loses ${formatCount(damage)} health (${formatCount(health)} left)`

const death = ({ damage, gold }: Wound & { gold: number }): string =>
  `dies of ${formatCount(damage)} damage${loss(gold)}`

function gains({ key, healed, attack, defense, health }: Gain): string {
  const gained = [
    key !== '' && `the ${key} key`,
    healed > 0 && `${formatCount(healed)} health (${formatCount(health)} now)`,
    attack > 0 && `${formatCount(attack)} attack`,
    defense > 0 && `${formatCount(defense)} defense`,
  ].filter((gain) => gain !== false)
  return gained.length > 0 ? ` and gains ${listed(gained)}` : ''
}
