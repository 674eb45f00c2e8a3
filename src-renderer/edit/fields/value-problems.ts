import { sampleOf } from '#core/edit/types'
import { byKind, fieldsOf, kindOf, THING_KINDS } from '#core/mechanics/kinds'
import type { Level } from '#core/level/level'
import type { Rules } from '#core/level/rules'
import { valuesOf, type Thing } from '#core/level/thing'
import { thingFault } from '#core/level/thing-fault'
import type { ThingType } from '#core/level/thing-type'
import { thingLabel, type AnyThing } from '#core/level/things'

/** The file's "maxHealth" is a form's "max health". */
const spaced = (text: string) => text.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

function faultOf(thing: AnyThing, rules: Rules, values?: object): string | null {
  const changed = values ? ((thing as Thing).copy(values) as AnyThing) : thing
  const fault = thingFault(changed, rules)
  if (!fault) return null
  const label = kindOf(thing.kind).fields[fault.key].label.toLowerCase()
  return `${label} is ${valuesOf(changed)[fault.key]}; it must be ${spaced(fault.mustBe)}`
}

const NUMBERS = byKind((kind) =>
  fieldsOf(kind).flatMap(([key, { type }]) => (type === 'whole' ? key : [])),
)

/** A fault lies in a thing's whole numbers. Those that are about to be replaced do not count. */
const hasSameNumbers = (a: AnyThing, b: AnyThing, replaced: object = {}) =>
  NUMBERS[a.kind].every((key) => valuesOf(a)[key] === valuesOf(b)[key] || key in replaced)

/** Why these things could not have `values`, each of which fits its own field; or null. */
export function valuesProblem(
  things: readonly AnyThing[],
  rules: Rules,
  values?: object,
): string | null {
  let last: AnyThing | undefined
  for (const thing of things) {
    // Of a crowd, most are like the one before.
    if (last && hasSameNumbers(last, thing, values)) continue
    last = thing
    const fault = faultOf(thing, rules, values)
    if (fault) return things.length > 1 || !values ? `${thingLabel(thing)}'s ${fault}` : fault
  }
  return null
}

/** Why no thing of one of these types could be placed under these rules, or null. */
export function typesFault(types: readonly ThingType[], rules: Rules): string | null {
  for (const type of types) {
    const fault = faultOf(sampleOf(type), rules)
    if (fault) return `the type ${type.name}'s ${fault}`
  }
  return null
}

/** Why the level could not have these rules, or null. */
export function rulesRefusal(level: Level, rules: Rules): string | null {
  for (const kind of THING_KINDS) {
    const misfit = level.things(kind).find((thing) => thingFault(thing, rules))
    if (misfit) return `at (${misfit.x}, ${misfit.y}), ${valuesProblem([misfit], rules)}`
  }
  // A type that is at fault already must not stand in the way of every rule.
  const sound = level.types.filter((type) => !typesFault([type], level.rules))
  return typesFault(sound, rules)
}
