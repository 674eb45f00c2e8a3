import { Thing, type ThingFields } from './thing'

/** A cell where a hero leaves the level with its wallet. */
export class Exit extends Thing {
  static from({ x, y, properties }: ThingFields): Exit {
    return new Exit(x, y, properties)
  }

  protected create(fields: ThingFields): Exit {
    return Exit.from(fields)
  }
}
