import { clamp } from '../../clamp'
import { overrides, presetOf, thingsOfType } from '../../edit/types'
import { fieldsOf, kindOf, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { AnyThing, Level } from '../../level/level'
import { rangeOf } from '../../level/rules'
import { valuesOf } from '../../level/thing'
import { LIMITS, type Range } from '../../limits'
import { numberIn, wholeFieldOf } from '../../sweep/subject'
import type { Ground } from './ground'
import { FRAME_COST, type Parameter } from './parameter'

/** Steps and sizes are shares of a number, or of this if it is less. */
const LEAST_SCALE = 6
/** A thing that departs from its type is one more thing for the designer to remember. */
const OVERRIDE_COST = 0.25

type Traits = Pick<Parameter, 'id' | 'present' | 'favor' | 'isTrodden' | 'tweak'>

function amountParameter(traits: Traits, allowed: Range, surcharge = 0): Parameter {
  // At 0 a potion or a pile of gold would be gone, not changed.
  const range = { min: Math.max(1, allowed.min), max: allowed.max }
  return {
    ...traits,
    range,
    step(current, random) {
      const share = random.fraction()
      const size = Math.ceil(Math.max(current, LEAST_SCALE) * share * share)
      const goesUp = current <= range.min || (current < range.max && random.below(2) === 0)
      return clamp(current + (goesUp ? size : -size), range.min, range.max)
    },
    cost(value) {
      const size = Math.abs(value - traits.present)
      return 1 + surcharge + size / (size + Math.max(traits.present, LEAST_SCALE) / 2)
    },
  }
}

/** The numbers that a thing makes use of. The tuner gives no monster health, and no key a bonus. */
function keysInUse(thing: AnyThing, idle: readonly string[]): string[] {
  const values = valuesOf(thing)
  return fieldsOf(thing.kind).flatMap(([key, field]) => {
    const isSet = field.required ? numberIn(values, key) !== null : !!values[key]
    const isIdle = idle.includes(key) || field.usedIf?.(values) === false
    return wholeFieldOf(field) && isSet && !isIdle ? [key] : []
  })
}

const favorOf = (list: ThingKind, key: string) =>
  key !== 'prices' && (key === 'bounty' || /heroes|items|shops/.test(list)) ? 1 : -1

const rangeFor = (level: Level, list: ThingKind, key: string): Range =>
  rangeOf(wholeFieldOf(kindOf(list).fields[key])!, level.rules)

/** The numbers of things and of types. */
export function numberParameters(ground: Ground, goldMatters: boolean): Parameter[] {
  const { level } = ground
  const hasDuels = level.monsters.some(({ health }) => health !== null)
  const idle = [...(hasDuels ? [] : ['attack']), ...(goldMatters ? [] : ['bounty', 'gold'])]
  const plays = (thing: AnyThing) => thing.kind !== 'heroes' || thing === level.heroes[0]
  const matters = (thing: AnyThing) =>
    ground.isTrodden(thing) ||
    thing.kind === 'shops' ||
    (thing.kind === 'monsters' && thing.movement !== 'still')
  const surchargeOf = (list: ThingKind) => (list === 'heroes' ? FRAME_COST : 0)
  const parameters: Parameter[] = []
  /** Of the things that follow a type in some number: how many others do too. */
  const company = new Map<string, number>()

  for (const type of level.types) {
    const { list, name } = type
    const things = thingsOfType(level, type)
    for (const key of new Set(things.filter(plays).flatMap((one) => keysInUse(one, idle)))) {
      const followers = things.filter((thing) => !overrides(thing, type, key))
      const from = numberIn(presetOf(type), key)
      if (!from || !followers.some(plays) || !followers.every((one) => ground.holds(one))) continue
      for (const { id } of followers) company.set(`${id} ${key}`, followers.length - 1)
      const traits: Traits = {
        id: `type ${list} ${key} ${name}`,
        present: from,
        favor: favorOf(list, key),
        isTrodden: followers.some(matters),
        tweak: (to) => ({ change: 'type', list, type: name, key, from, to }),
      }
      parameters.push(amountParameter(traits, rangeFor(level, list, key), surchargeOf(list)))
    }
  }

  for (const list of THING_KINDS) {
    for (const [index, thing] of level.things(list).entries()) {
      if (!plays(thing) || !ground.holds(thing)) continue
      for (const key of keysInUse(thing, idle)) {
        const others = company.get(`${thing.id} ${key}`)
        if (others === 0) continue
        const from = numberIn(valuesOf(thing), key)!
        const traits: Traits = {
          id: `number ${list} ${index} ${key}`,
          present: from,
          favor: favorOf(list, key),
          isTrodden: matters(thing),
          tweak: (to) => ({ change: 'number', list, index, key, from, to }),
        }
        const surcharge = surchargeOf(list) + (others ? OVERRIDE_COST : 0)
        parameters.push(amountParameter(traits, rangeFor(level, list, key), surcharge))
      }
    }
  }
  return parameters
}

export const goldParameters = (ground: Ground): Parameter[] =>
  ground.piles().map((at) => {
    const from = ground.level.terrain.gold[ground.level.maze.indexOf(at.x, at.y)]
    const traits: Traits = {
      id: `gold ${at.x} ${at.y}`,
      present: from,
      favor: 1,
      isTrodden: ground.isTrodden(at),
      tweak: (to) => ({ change: 'gold', at, from, to }),
    }
    return amountParameter(traits, LIMITS.gold)
  })
