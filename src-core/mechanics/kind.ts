import { text, type Field } from './fields'

export type Fields = Readonly<Record<string, Field>>
export type Values<Of extends Fields> = { readonly [Key in keyof Of]: Of[Key]['initial'] }

/** A value that does not fit. `mustBe` completes "it must be…". */
export interface Fault {
  readonly key: string
  readonly mustBe: string
}

/** What a kind of thing is. What it does in a run is the simulation's, and its look the art's. */
export interface Kind<Of extends Fields = Fields> {
  readonly one: string
  readonly many: string
  /** The first version of the level file that has it. */
  readonly since: 1 | 2
  /** Besides `x`, `y` and the custom properties, in the order of files and forms. */
  readonly fields: Of
  /** A cell holds one thing of each slot. Kinds without one can be stacked. */
  readonly slot?: string
  /** The only lists whose things may stand on its cell, if not all may. Gold always may. */
  readonly sharesOnlyWith?: readonly string[]
  /** Words that tell an importer that another program's object is one of these. */
  readonly importWords: readonly string[]
  /** What is wrong with values that each fit their own field. */
  fault?(values: Values<Of>, rules: { readonly zeroHealth?: string }): Fault | null
}

/** The slot of what is built into a cell. */
export const FIXTURE = 'door, trap or portal'

const SHARED_FIELDS = {
  /** The name of one of the level's types, or empty. */
  type: text('Type'),
}

export const defineKind = <Of extends Fields>(kind: Kind<Of>) =>
  ({ ...kind, fields: { ...kind.fields, ...SHARED_FIELDS } }) as Kind<Of & typeof SHARED_FIELDS>
