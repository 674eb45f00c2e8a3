// Things on their way to or from a worker. Copying an object costs many times what its values do.
import { fieldsOf, type ThingKind } from '../mechanics/kinds'
import { mapAll, type Work } from '../work'
import { makeThing, type AnyThing } from './things'

type Values = Record<string, unknown>

export interface PackedThings {
  readonly count: number
  /** The values that all of them have. */
  readonly shared: Values
  /** The others, with an entry for each thing. */
  readonly columns: Record<string, unknown[]>
}

const packs = new WeakMap<readonly AnyThing[], PackedThings>()

export function packThings(kind: ThingKind, things: readonly AnyThing[]): PackedThings {
  if (packs.has(things)) return packs.get(things)!
  const pack: PackedThings = { count: things.length, shared: {}, columns: {} }
  const records = things as unknown as readonly Values[]
  for (const key of ['x', 'y', 'properties', ...fieldsOf(kind).map(([key]) => key)]) {
    const first = records[0]?.[key]
    if (records.every((record) => record[key] === first)) pack.shared[key] = first
    else pack.columns[key] = records.map((record) => record[key])
  }
  packs.set(things, pack)
  return pack
}

export function* unpackThings(kind: ThingKind, pack: PackedThings): Work<AnyThing[]> {
  const { count, shared, columns } = pack
  const record = { x: 0, y: 0, ...shared }
  const entries = Object.entries(columns)
  const things = yield* mapAll(new Array<void>(count), (_, index) => {
    for (const [key, column] of entries) (record as Values)[key] = column[index]
    return makeThing(kind, record)
  })
  packs.set(things, pack)
  return things
}
