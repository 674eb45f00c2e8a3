import { LIMITS, nameProblem, refuse, wholeNumberProblem } from '../limits'
import { Thing, type Properties, type ThingFields } from './thing'

export interface MonsterFields extends ThingFields {
  readonly name: string
  readonly damage: number
}

/** Stands still, and costs the hero who kills it `damage` health. */
export class Monster extends Thing<MonsterFields> implements MonsterFields {
  constructor(
    x: number,
    y: number,
    readonly name: string,
    readonly damage: number,
    properties?: Properties,
  ) {
    super(x, y, properties)
    refuse(nameProblem("a monster's name", name))
    refuse(wholeNumberProblem(`${name}'s damage`, damage, LIMITS.damage))
  }

  static from({ x, y, name, damage, properties }: MonsterFields): Monster {
    return new Monster(x, y, name, damage, properties)
  }

  protected create(fields: MonsterFields): Monster {
    return Monster.from(fields)
  }
}
