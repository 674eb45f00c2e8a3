import { isSameValue, type FieldValue } from '../mechanics/fields'
import { fieldsOf, oneOfKind, type ThingKind, type ValuesOf } from '../mechanics/kinds'
import { refuse } from '../limits'
import type { Position } from '../maze/cell'
import { fieldProblem } from './field-problem'

/**
 * Keys that a game keeps in a level, in their order. Each value is JSON text, so that a long
 * integer keeps its digits and a key such as `__proto__` is only data.
 */
export type Properties = ReadonlyMap<string, string>

export const NO_PROPERTIES: Properties = new Map()

export interface ThingFields extends Position {
  readonly properties: Properties
}

/** A thing as a plain record, which is how it reaches a worker or the journal. */
export type RecordOf<Kind extends ThingKind> = ThingFields & ValuesOf<Kind>

/** What is left out gets its field's initial value. */
export type Given<Kind extends ThingKind> = Position & Partial<RecordOf<Kind>>

export type AnyValues = Readonly<Record<string, FieldValue>>

/** For code that goes by a kind's `fields`. */
export const valuesOf = (thing: ThingFields): AnyValues => thing as unknown as AnyValues

interface Maker {
  make(x: number, y: number, given: object, model?: unknown): unknown
}

let nextId = 1

/** What stands on a cell. It never changes; `with` gives a copy. */
export abstract class Thing<Fields extends ThingFields = ThingFields> implements ThingFields {
  #id = nextId++

  // Only declared: defining a field is slow where several classes share the constructor.
  declare readonly x: number
  declare readonly y: number
  declare readonly properties: Properties

  constructor(x: number, y: number, properties: Properties = NO_PROPERTIES) {
    this.x = x
    this.y = y
    this.properties = properties
  }

  /** Survives `with`, so that a selection outlives an edit. It is never saved. */
  get id(): number {
    return this.#id
  }

  /** The same thing, changed. */
  with(changes: Partial<Fields>): this {
    const changed = this.copy(changes)
    changed.#id = this.#id
    return changed
  }

  /** Another thing, like this one. */
  copy(changes: Partial<Fields> = {}): this {
    const { x = this.x, y = this.y } = changes
    return (this.constructor as unknown as Maker).make(x, y, changes, this) as this
  }
}

export type ThingOf<Kind extends ThingKind> = Thing<RecordOf<Kind>> &
  ValuesOf<Kind> & { readonly kind: Kind }

export interface ThingClass<Kind extends ThingKind> extends Maker {
  new (x: number, y: number, fields?: Partial<RecordOf<Kind>>): ThingOf<Kind>
  from(fields: Given<Kind>): ThingOf<Kind>
}

/** The class of a kind. Its constructor throws a RangeError for a value that a field cannot have. */
export function thingClass<Kind extends ThingKind>(kind: Kind): ThingClass<Kind> {
  const fields = fieldsOf(kind).map(([key, field]) => ({ key, field }))

  class OfKind extends Thing {
    /** What is not given comes from `model`, and needs no check. */
    constructor(x: number, y: number, given: Partial<ThingFields> & AnyValues = {}, model?: Thing) {
      super(x, y, given.properties ?? model?.properties)
      const values = this as unknown as Record<string, FieldValue>
      for (const { key, field } of fields) {
        const value = given[key]
        if (value === undefined) {
          values[key] = model && !(key in given) ? valuesOf(model)[key] : field.initial
          continue
        }
        if (fieldProblem('', field, value)) {
          refuse(fieldProblem(`${values.name || oneOfKind(kind)}'s ${key}`, field, value))
        }
        const isUsualList = field.type === 'list' && isSameValue(value, field.initial)
        values[key] = isUsualList ? field.initial : value
      }
    }

    get kind(): Kind {
      return kind
    }

    /** One of the class that it is called on, past that class's own constructor and narrower ranges. */
    static make(x: number, y: number, given: object, model?: Thing): OfKind {
      return Reflect.construct(OfKind, [x, y, given, model], this)
    }

    static from(fields: Position & AnyValues): OfKind {
      return OfKind.make(fields.x, fields.y, fields)
    }
  }
  return OfKind as unknown as ThingClass<Kind>
}
