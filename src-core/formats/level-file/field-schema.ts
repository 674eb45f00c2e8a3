import * as z from 'zod/mini'
import { choicesIn, type Field, type Version } from '../../mechanics/fields'
import { formatCount, LIMITS, nameProblem } from '../../limits'
import { anyText, numberIn, oneOf, orElse, wholeNumberIn } from '../json/scalars'

export const upTo = (most: number, item: z.ZodMiniType) => z.array(item).check(z.maxLength(most))

const coordinate = wholeNumberIn({ min: 0, max: LIMITS.side.max - 1 })
export const POSITION = { x: coordinate, y: coordinate }

// Zod's own length check counts UTF-16 units, not characters.
export const textUpTo = (most: number) =>
  anyText
    .check(
      z.refine((text) => !nameProblem('', text, most), `at most ${formatCount(most)} characters`),
    )
    .register(z.globalRegistry, { maxLength: most })

export const shortText = textUpTo(LIMITS.nameLength)

export const filledText = shortText.check(z.minLength(1, 'a character or more'))

/** What a key's value must be. */
export function valueSchema(field: Field, version: Version): z.ZodMiniType {
  switch (field.type) {
    case 'whole':
      return wholeNumberIn((version === 1 && field.classic) || field.range)
    case 'fraction':
      return numberIn(field.range)
    case 'text': {
      const text = field.most ? textUpTo(field.most) : field.filled ? filledText : shortText
      return field.form ? text.check(z.regex(field.form.pattern, field.form.mustBe)) : text
    }
    case 'choice': {
      const choices = choicesIn(field, version)
      if (choices.length === field.choices.length) return oneOf(choices)
      return z.enum(choices, `one of ${choices.join(', ')} in a file of version ${version}`)
    }
    case 'list':
      return z
        .array(valueSchema(field.of, version), 'a list, in [ ]')
        .check(z.maxLength(LIMITS.things, `at most ${formatCount(LIMITS.things)} entries long`))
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
