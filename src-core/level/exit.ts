import { thingClass, type Given, type Properties, type RecordOf } from './thing'

/** A cell where a hero leaves the level with its wallet. */
export class Exit extends thingClass('exits') {
  constructor(x: number, y: number, properties?: Properties, options?: Partial<RecordOf<'exits'>>) {
    super(x, y, { ...options, properties })
  }

  static override from(fields: Given<'exits'>): Exit {
    return new Exit(fields.x, fields.y, fields.properties, fields)
  }
}
