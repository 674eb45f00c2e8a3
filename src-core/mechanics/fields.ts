// What a kind's fields can be. Files, forms, sweeps and test generators all go by these records.
import type { Range } from '../limits'
import type { Position } from '../maze/cell'

/** Of the level file. */
export type Version = 1 | 2 | 3

interface Traits<Value> {
  readonly label: string
  /** What a new thing starts with and, unless the field is `required`, what a missing key means. */
  readonly initial: Value
  readonly required?: boolean
  /** Saved even when it is `initial`. */
  readonly alwaysWritten?: boolean
  /** The first version of the level file that has it. */
  readonly since: Version
  /** Whatever it holds, a hero who is steered fares the same. */
  readonly changesNoRule?: true
  /** For a form's tooltip. */
  readonly hint?: string
  /** Whether it means anything beside the thing's other values. A form hides it if not. */
  usedIf?(values: Readonly<Record<string, unknown>>): boolean
}

/** With an `initial` of null, it can be left empty; `none` says what that means. */
export interface WholeField<Value extends number | null = number | null> extends Traits<Value> {
  readonly type: 'whole'
  readonly range: Range
  /** Takes the place of `range` under the classic ranges. */
  readonly classic?: Range
  readonly none?: string
}

export interface FractionField extends Traits<number> {
  readonly type: 'fraction'
  readonly range: Range
}

export interface TextField extends Traits<string> {
  readonly type: 'text'
  readonly filled?: boolean
  /** In characters, if not as many as a name may have. */
  readonly most?: number
  /** What it must match, and that in words. */
  readonly form?: { readonly pattern: RegExp; readonly mustBe: string }
}

export interface ChoiceField<Value extends string = string> extends Traits<Value> {
  readonly type: 'choice'
  readonly choices: readonly Value[]
  /** Those that came later than the field, with their versions. */
  readonly choicesSince?: Readonly<Partial<Record<Value, Version>>>
  /** Its choices are moves, and turn when the level does. */
  readonly isDirection?: true
  /** What each choice does, for a form. */
  readonly choiceHints?: Readonly<Record<Value, string>>
}

export interface FlagField extends Traits<boolean> {
  readonly type: 'flag'
}

/** `w`, `a`, `s`, `d` and `.`, as typed. They turn when the level does. */
export interface MovesField extends Traits<string> {
  readonly type: 'moves'
}

/** Another cell of the level. It moves when that cell does. */
export interface PositionField extends Traits<Position> {
  readonly type: 'position'
}

export interface ListField<Item extends number | string = number | string> extends Traits<
  readonly Item[]
> {
  readonly type: 'list'
  readonly of: WholeField<number> | TextField
}

export type Field =
  | WholeField
  | FractionField
  | TextField
  | ChoiceField
  | FlagField
  | MovesField
  | PositionField
  | ListField

export type FieldValue = Field['initial']

/** Lists and positions are the same if what they hold is. */
export const isSameValue = (a: FieldValue | undefined, b: FieldValue | undefined): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b))

/** The first version of the level file that can hold this value. */
export function versionOfValue(field: Field, value: FieldValue): Version {
  if (value === field.initial) return 1
  return (field.type === 'choice' && field.choicesSince?.[value as string]) || field.since
}

export const choicesIn = (field: ChoiceField, version: Version): string[] =>
  field.choices.filter((choice) => versionOfValue(field, choice) <= version)

type Extras<Of extends Field> = Partial<Omit<Of, 'type' | 'label' | 'initial'>>

export const whole = (
  label: string,
  range: Range,
  initial: number,
  extras?: Extras<WholeField>,
): WholeField<number> => ({ type: 'whole', label, range, initial, since: 2, ...extras })

export const wholeOrNone = (
  label: string,
  range: Range,
  none: string,
  hint?: string,
): WholeField => ({
  ...whole(label, range, 0, { none, hint }),
  initial: null,
})

export const fraction = (label: string, extras?: Extras<FractionField>): FractionField => ({
  type: 'fraction',
  label,
  range: { min: 0, max: 1 },
  initial: 0,
  since: 2,
  ...extras,
})

export const text = (label: string, initial = '', extras?: Extras<TextField>): TextField => ({
  type: 'text',
  label,
  initial,
  since: 2,
  ...extras,
})

/** The first of `choices` is the initial one. */
export const choice = <const Value extends string>(
  label: string,
  choices: readonly Value[],
  extras?: Extras<ChoiceField<NoInfer<Value>>>,
): ChoiceField<Value> => ({
  type: 'choice',
  label,
  choices,
  initial: choices[0],
  since: 2,
  ...extras,
})

export const flag = (label: string, initial: boolean, extras?: Extras<FlagField>): FlagField => ({
  type: 'flag',
  label,
  initial,
  since: 2,
  ...extras,
})

export const list = <Item extends number | string>(
  label: string,
  of: ListField['of'] & { readonly initial: Item },
  initial: readonly Item[],
  extras?: Extras<ListField<Item>>,
): ListField<Item> => ({ type: 'list', label, of, initial, since: 3, ...extras })

export const moves = (label: string, extras?: Extras<MovesField>): MovesField => ({
  type: 'moves',
  label,
  initial: '',
  since: 2,
  ...extras,
})

export const position = (label: string): PositionField => ({
  type: 'position',
  label,
  initial: { x: 0, y: 0 },
  required: true,
  since: 2,
})
