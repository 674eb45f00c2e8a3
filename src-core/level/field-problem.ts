import type { Field, FieldValue } from '../mechanics/fields'
import { choiceProblem, nameProblem, numberProblem, wholeNumberProblem } from '../limits'
import type { Position } from '../maze/cell'
import { scriptProblem } from './script'

/** Why a field cannot have this value, or null if it can. */
export function fieldProblem(subject: string, field: Field, value: FieldValue): string | null {
  if (value === field.initial) return null
  switch (field.type) {
    case 'whole':
      return wholeNumberProblem(subject, value as number, field.range)
    case 'fraction':
      return numberProblem(subject, value as number, field.range)
    case 'text':
      if (field.filled && !value) return `${subject} is empty; it must have a character or more`
      return nameProblem(subject, value as string)
    case 'choice':
      return choiceProblem(subject, value as string, field.choices)
    case 'flag':
      return typeof value === 'boolean' ? null : `${subject} is ${value}; it must be true or false`
    case 'moves':
      return scriptProblem(subject, value as string)
    case 'position': {
      const { x, y } = (value ?? {}) as Position
      return Number.isInteger(x) && Number.isInteger(y) ? null : `${subject} must have an x and a y`
    }
  }
}
