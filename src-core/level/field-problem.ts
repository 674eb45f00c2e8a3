import type { Field, FieldValue } from '../mechanics/fields'
import {
  choiceProblem,
  countProblem,
  nameProblem,
  numberProblem,
  wholeNumberProblem,
} from '../limits'
import type { Position } from '../maze/cell'
import { quote } from '../wording'
import { scriptProblem } from './script'

/** Why a field cannot have this value, or null if it can. */
export function fieldProblem(subject: string, field: Field, value: FieldValue): string | null {
  if (value === field.initial) return null
  switch (field.type) {
    case 'whole':
      return wholeNumberProblem(subject, value as number, field.range)
    case 'fraction':
      if (typeof value !== 'number') return `${subject} must be a number`
      return numberProblem(subject, value, field.range)
    case 'text':
      if (typeof value !== 'string') return `${subject} must be text`
      if (field.filled && !value) return `${subject} is empty; it must have a character or more`
      if (field.form?.pattern.test(value) === false) {
        return `${subject} is ${quote(value)}; it must be ${field.form.mustBe}`
      }
      return nameProblem(subject, value, field.most)
    case 'list':
      if (!Array.isArray(value)) return `${subject} must be a list`
      return value.reduce<string | null>(
        (problem, item) => problem ?? fieldProblem(`one of ${subject}`, field.of, item),
        countProblem(`entries in ${subject}`, value.length),
      )
    case 'choice':
      return choiceProblem(subject, value as string, field.choices)
    case 'flag':
      return typeof value === 'boolean' ? null : `${subject} is ${value}; it must be true or false`
    case 'moves':
      return typeof value === 'string' ? scriptProblem(subject, value) : `${subject} must be text`
    case 'position': {
      const { x, y } = (value ?? {}) as Position
      return Number.isInteger(x) && Number.isInteger(y) ? null : `${subject} must have an x and a y`
    }
  }
}
