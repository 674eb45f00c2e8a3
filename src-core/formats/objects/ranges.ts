// A map's numbers are taken as they are, so it has the wide ranges where it needs them.
import { maxHealthOf } from '../../level/hero'
import type { Level } from '../../level/level'
import { lifted } from '../../level/rules'
import { thingFault } from '../../level/thing-fault'

/** The rules and heroes with which a level plays as before, but may hold any number. */
export function widened({ rules, heroes }: Level): Pick<Level, 'rules' | 'heroes'> {
  return {
    rules: lifted(rules),
    heroes: heroes.map((hero) =>
      thingFault(hero, rules) ? hero : hero.with({ maxHealth: maxHealthOf(hero, rules) }),
    ),
  }
}

export const needsWide = ({ rules, heroes, monsters }: Level): boolean =>
  rules.ranges !== 'wide' && [...heroes, ...monsters].some((thing) => thingFault(thing, rules))
