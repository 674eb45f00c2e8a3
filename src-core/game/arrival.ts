import { maxHealthOf, type HeroFields } from '../level/hero'
import { Level } from '../level/level'
import { leastHealth, rangeOf } from '../level/rules'
import { LIMITS } from '../limits'
import { hero as heroKind } from '../mechanics/hero'
import type { HeroState } from '../simulation/run-view'
import type { Carried } from './game'

/** What a hero has on winning a level, and so on arriving at the next. `keys` has one entry a key. */
export type Arrival = Pick<HeroFields, Carried>

export const arrivalOf = ({ health, attack, defense, wallet, keys }: HeroState): Arrival => ({
  health,
  attack,
  defense,
  gold: wallet,
  keys,
})

/**
 * The level as it begins for a first hero who brings `arrival`, of which only what `carry` names
 * counts. It shares the terrain of `level`, and is `level` itself where nothing is brought.
 */
export function arriveAt(
  level: Level,
  carry: readonly Carried[],
  arrival: Partial<Arrival> | null,
): Level {
  const [hero, ...others] = level.heroes
  const brought = carry.filter((key) => arrival?.[key] !== undefined)
  if (!hero || !arrival || brought.length === 0) return level
  const { health, attack, defense, gold, keys } = {
    ...hero,
    ...Object.fromEntries(brought.map((key) => [key, arrival[key]])),
  }
  const { rules } = level
  const most = Math.min(maxHealthOf(hero, rules), rangeOf(heroKind.fields.health, rules).max)
  const arrived = hero.with({
    health: Math.max(leastHealth(rules), Math.min(health, most)),
    attack: Math.min(attack, LIMITS.amount.max),
    defense: Math.min(defense, LIMITS.amount.max),
    gold: Math.min(gold, LIMITS.wallet.max),
    keys,
  })
  return new Level(level.terrain, { ...level, heroes: [arrived, ...others] })
}
