import type { Hero } from '../level/hero'
import { formatCount } from '../limits'

interface Occurrence {
  readonly turn: number
  /** The hero's place in the level's list. */
  readonly hero: number
  readonly x: number
  readonly y: number
}

interface Fight {
  readonly monster: string
  readonly damage: number
  /** The hero's, afterward. */
  readonly health: number
}

export type EventDetails =
  | { readonly type: 'collect'; readonly gold: number }
  /** The hero killed the monster and lived. */
  | ({ readonly type: 'fight' } & Fight)
  /** The hero killed the monster and died, losing `gold`. */
  | ({ readonly type: 'slain'; readonly gold: number } & Fight)
  /** The hero was defeated, losing `gold`. Nobody wins a tie under the rule `tie: none`. */
  | { readonly type: 'clash'; readonly winner: number | null; readonly gold: number }
  | { readonly type: 'escape'; readonly gold: number }

/** Something that happened to a hero. */
export type RunEvent = Occurrence & EventDetails
export type EventType = RunEvent['type']

/** One sentence, without the turn: "Ada collects 5 gold at (2, 0)". */
export function describeEvent(event: RunEvent, heroes: readonly Pick<Hero, 'name'>[]): string {
  const { name } = heroes[event.hero]
  const place = `at (${event.x}, ${event.y})`
  switch (event.type) {
    case 'collect':
      return `${name} collects ${formatCount(event.gold)} gold ${place}`
    case 'fight':
      return `${name} kills ${event.monster} ${place} and loses ${event.damage} health (${event.health} left)`
    case 'slain':
      return `${name} kills ${event.monster} ${place} but dies of ${event.damage} damage${loss(event.gold)}`
    case 'clash':
      return event.winner === null
        ? `${name} dies in a tied clash ${place}${loss(event.gold)}`
        : `${name} is defeated by ${heroes[event.winner].name} ${place}${loss(event.gold)}`
    case 'escape':
      return `${name} escapes ${place} with ${formatCount(event.gold)} gold`
  }
}

const loss = (gold: number): string => (gold > 0 ? `; ${formatCount(gold)} gold is lost` : '')
