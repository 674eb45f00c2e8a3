import {
  choiceProblem,
  LIMITS,
  nameProblem,
  numberProblem,
  refuse,
  wholeNumberProblem,
} from '../limits'
import { scriptProblem } from './script'
import { Thing, type ThingFields } from './thing'

export const BEHAVIORS = ['random', 'script', 'runner', 'collector', 'hunter', 'cautious'] as const
export type Behavior = (typeof BEHAVIORS)[number]

export interface HeroFields extends ThingFields {
  readonly name: string
  readonly health: number
  readonly behavior: Behavior
  /** As typed. Only the `script` behavior follows it. */
  readonly script: string
  /** The chance that a turn is a plain random step, for the behaviors that seek something. */
  readonly noise: number
}

export type HeroOptions = Partial<Pick<HeroFields, 'behavior' | 'script' | 'noise' | 'properties'>>

/** A hero as a run finds it at the start. What becomes of it is in the Simulation. */
export class Hero extends Thing<HeroFields> implements HeroFields {
  readonly behavior: Behavior
  readonly script: string
  readonly noise: number

  constructor(
    x: number,
    y: number,
    readonly name: string,
    readonly health: number,
    { behavior = 'random', script = '', noise = 0, properties }: HeroOptions = {},
  ) {
    super(x, y, properties)
    refuse(nameProblem("a hero's name", name))
    refuse(wholeNumberProblem(`${name}'s health`, health, LIMITS.health))
    refuse(choiceProblem(`${name}'s behavior`, behavior, BEHAVIORS))
    refuse(scriptProblem(`${name}'s script`, script))
    refuse(numberProblem(`${name}'s noise`, noise, LIMITS.noise))
    this.behavior = behavior
    this.script = script
    this.noise = noise
  }

  /** The gold it holds: a wallet starts empty. */
  get wallet(): number {
    return 0
  }

  static from(fields: HeroFields): Hero {
    return new Hero(fields.x, fields.y, fields.name, fields.health, fields)
  }

  protected create(fields: HeroFields): Hero {
    return Hero.from(fields)
  }
}
