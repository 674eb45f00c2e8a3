import type { AnyValues } from '#core/level/thing'
import type { AnyThing } from '#core/level/things'
import { nameProblem } from '#core/limits'
import { capitalize } from '../../ui/notices'

/** `values`, with a new name if they give a "Red door" another key. */
export function withNameAfterKey(thing: AnyThing, values: AnyValues): AnyValues {
  const { key } = values
  if (!('key' in thing) || typeof key !== 'string' || !key) return values
  if (!thing.key || !thing.name.startsWith(`${capitalize(thing.key)} `)) return values
  const name = capitalize(key) + thing.name.slice(capitalize(thing.key).length)
  return nameProblem('the name', name) ? values : { ...values, name }
}
