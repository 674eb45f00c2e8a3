import { hero } from '../mechanics/hero'
import { LIMITS, refuse, wholeNumberProblem } from '../limits'
import { rangeOf, type Rules } from './rules'
import { thingClass, type Given, type RecordOf } from './thing'

export { BEHAVIORS, type Behavior } from '../mechanics/hero'

export type HeroFields = RecordOf<'heroes'>
export type HeroOptions = Partial<
  Omit<HeroFields, 'x' | 'y' | 'name' | 'health'> & Pick<Rules, 'ranges'>
>

/** A hero as a run finds it at the start. What becomes of it is in the Simulation. */
export class Hero extends thingClass('heroes') {
  /** `health` is held to the classic range, unless `options.ranges` is `wide`. */
  constructor(x: number, y: number, name: string, health: number, options: HeroOptions = {}) {
    if (options.ranges !== 'wide') {
      refuse(wholeNumberProblem(`${name}'s health`, health, LIMITS.health))
    }
    super(x, y, { ...options, name, health })
  }

  /** The gold it starts with. */
  get wallet(): number {
    return this.gold
  }

  /** Takes the wide ranges. The level that it joins holds it to its own. */
  static override from(fields: Given<'heroes'>): Hero {
    return Hero.make(fields.x, fields.y, fields) as Hero
  }
}

/** Where healing stops. */
export const maxHealthOf = ({ maxHealth }: Pick<HeroFields, 'maxHealth'>, rules: Rules): number =>
  maxHealth ?? rangeOf(hero.fields.health, rules).max
