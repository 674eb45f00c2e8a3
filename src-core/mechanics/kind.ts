import type { Art } from '../sprites/sprite'
import { flag, text, type Field, type Version } from './fields'
import type { Play, EventType } from './world'

export type Fields = Readonly<Record<string, Field>>
export type Values<Of extends Fields> = { readonly [Key in keyof Of]: Of[Key]['initial'] }

/** A value that does not fit. `mustBe` completes "it must be…". */
export interface Fault {
  readonly key: string
  readonly mustBe: string
}

/** A mechanic: what a kind of thing is, what it does, and how it looks. */
export interface Kind<Of extends Fields = Fields> {
  readonly one: string
  readonly many: string
  /** The first version of the level file that has it. */
  readonly since: Version
  /** Besides `x`, `y` and the custom properties, in the order of files and forms. */
  readonly fields: Of
  /** A cell holds one thing of each slot. Kinds without one can be stacked. */
  readonly slot?: string
  /** The only lists whose things may stand on its cell, if not all may. Gold always may. */
  readonly sharesOnlyWith?: readonly string[]
  readonly sharesWithNo?: readonly string[]
  /** No portal may lead to its cell. */
  readonly isNoLanding?: true
  /** For a kind with the field `needed`: the event in which a play uses one. */
  readonly usedIn?: EventType
  /** Words that tell an importer that another program's object is one of these. */
  readonly importWords: readonly string[]
  /** What is wrong with values that each fit their own field. */
  fault?(values: Values<Of>, rules: { readonly zeroHealth?: string }): Fault | null
  /** What a caption says of one: "damage 5", "chases". Empty ones are left out. */
  facts?(values: Values<Of>): readonly string[]
  readonly play: Play<Values<Of>>
  readonly art: Art<Values<Of>>
}

/** The slot of what is built into a cell. */
export const FIXTURE = 'door, trap, portal or other fixture'
/** For a fixture that begins with nobody on it. */
export const WHAT_LIES = ['items', 'exits']

export const sends = (when: string) =>
  text('Sends', '', {
    since: 3,
    hint: `The signal that is on ${when}`,
    form: { pattern: /^(?!!)/, mustBe: 'a name that does not begin with !' },
  })

export const when = text('When', '', {
  since: 3,
  most: 201,
  hint: 'It is there only while this signal is on or, with ! before the name, off',
  form: { pattern: /^(?:$|!?[^!])/, mustBe: 'a signal, such as "a", or its opposite, "!a"' },
})

export const needed = flag('Needed', false, {
  since: 3,
  changesNoRule: true,
  hint: 'A win that never uses it is an error',
})

export const name = text('Name', '', { changesNoRule: true })

const SHARED_FIELDS = {
  /** The name of one of the level's types, or empty. */
  type: text('Type', '', { changesNoRule: true }),
}

export const defineKind = <Of extends Fields>(kind: Kind<Of>) =>
  ({ ...kind, fields: { ...kind.fields, ...SHARED_FIELDS } }) as unknown as Kind<
    Of & typeof SHARED_FIELDS
  >
