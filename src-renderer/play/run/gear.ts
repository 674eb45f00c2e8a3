import type { Level } from '#core/level/level'
import type { Hero } from '#core/level/hero'

/** What a level gives its heroes besides health and gold. Only that is shown. */
export interface Gear {
  readonly keys: boolean
  /** Attack and defense. */
  readonly arms: boolean
}

export function gearOf({ heroes, monsters, items, doors }: Level): Gear {
  return {
    keys: doors.length > 0 || items.some(({ key }) => key !== ''),
    arms:
      monsters.some(({ health }) => health !== null) ||
      items.some(({ attack, defense }) => attack + defense > 0) ||
      heroes.some(({ defense }) => defense > 0),
  }
}

/** How full a hero's bar is: against its most if it has one, or else against how it started. */
export const healthShare = (hero: Hero, health: number): number =>
  Math.max(0, health) / Math.max(1, hero.maxHealth ?? hero.health, health)
