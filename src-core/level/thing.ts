import type { Position } from '../maze/cell'

/**
 * Keys that a game keeps in a level, in their order. Each value is JSON text, so that a long
 * integer keeps its digits and a key such as `__proto__` is only data.
 */
export type Properties = ReadonlyMap<string, string>

export const NO_PROPERTIES: Properties = new Map()

export interface ThingFields extends Position {
  readonly properties: Properties
}

let nextId = 1

/** What stands on a cell: a monster, a hero or an exit. It never changes; `with` gives a copy. */
export abstract class Thing<Fields extends ThingFields = ThingFields> implements ThingFields {
  #id = nextId++

  constructor(
    readonly x: number,
    readonly y: number,
    readonly properties: Properties = NO_PROPERTIES,
  ) {}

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
    return this.create({ ...this, ...changes } as unknown as Fields) as this
  }

  protected abstract create(fields: Fields): Thing<Fields>
}
