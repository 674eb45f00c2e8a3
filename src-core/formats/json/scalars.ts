// Schemas for `JsonValue.as` and `fields`: the error text of each completes "it must be…".
import * as z from 'zod/mini'
import { describeRange, type Range } from '../../limits'

export const anyText = z.string('text in double quotes')
export const anyNumber = z.number('a number')

const within = (range: Range) =>
  [z.gte(range.min, describeRange(range)), z.lte(range.max, describeRange(range))] as const

export const numberIn = (range: Range) =>
  z.number(`a number, ${describeRange(range)}`).check(...within(range))

export const wholeNumberIn = (range: Range) =>
  z.int(`a whole number, ${describeRange(range)}`).check(...within(range))

export const oneOf = <const Values extends readonly string[]>(values: Values) =>
  z.enum(values, `one of ${values.join(', ')}`)

export const orElse = z._default
