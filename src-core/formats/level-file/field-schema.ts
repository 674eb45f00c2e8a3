import * as z from 'zod/mini'
import type { Field } from '../../mechanics/fields'
import { LIMITS, nameProblem } from '../../limits'
import { anyText, numberIn, oneOf, orElse, wholeNumberIn } from '../json/scalars'

export type Version = 1 | 2

export const upTo = (most: number, item: z.ZodMiniType) => z.array(item).check(z.maxLength(most))

const coordinate = wholeNumberIn({ min: 0, max: LIMITS.side.max - 1 })
export const POSITION = { x: coordinate, y: coordinate }

// Zod's own length check counts UTF-16 units, not characters.
export const shortText = anyText
  .check(z.refine((text) => !nameProblem('', text), `at most ${LIMITS.nameLength} characters`))
  .register(z.globalRegistry, { maxLength: LIMITS.nameLength })

export const filledText = shortText.check(z.minLength(1, 'a character or more'))

/** What a key's value must be. */
export function valueSchema(field: Field, version: Version): z.ZodMiniType {
  switch (field.type) {
    case 'whole':
      return wholeNumberIn((version === 1 && field.classic) || field.range)
    case 'fraction':
      return numberIn(field.range)
    case 'text':
      return field.filled ? filledText : shortText
    case 'choice':
      return version === 1 && field.firstChoices
        ? z.enum(
            field.firstChoices,
            `one of ${field.firstChoices.join(', ')} in a file of version 1`,
          )
        : oneOf(field.choices)
    case 'flag':
      return z.boolean('true or false')
    case 'moves':
      return anyText.check(z.regex(/^[wasdWASD.\s]*$/, 'made of w, a, s, d and . to wait'))
    case 'position':
      return z.object(POSITION)
  }
}

/** Likewise, for a key that may be missing unless it is required. */
export function fieldSchema(field: Field, version: Version): z.ZodMiniType {
  const schema = valueSchema(field, version)
  if (field.required) return schema
  return field.initial === null ? z.optional(schema) : orElse(schema, field.initial)
}
