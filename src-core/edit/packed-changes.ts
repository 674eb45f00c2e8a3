import { packThings, unpackThings, type PackedThings } from '../level/packed-things'
import type { ThingKind } from '../level/level'
import { atOnce } from '../work'
import type { Change, PlacedThing, ThingsChange } from './change'

interface PackedSide {
  readonly indexes: number[]
  readonly things: PackedThings
}

/** A change in a form that is quick to copy to a worker. */
export type PackedChange =
  | Exclude<Change, ThingsChange>
  | (Pick<ThingsChange, 'type' | 'kind'> & Record<'removed' | 'added', PackedSide>)

const packSide = (kind: ThingKind, side: readonly PlacedThing[]): PackedSide => ({
  indexes: side.map((placed) => placed[0]),
  things: packThings(
    kind,
    side.map((placed) => placed[1]),
  ),
})

const unpackSide = (kind: ThingKind, { indexes, things }: PackedSide): PlacedThing[] =>
  atOnce(unpackThings(kind, things)).map((thing, at) => [indexes[at], thing])

export const packChanges = (changes: readonly Change[]): PackedChange[] =>
  changes.map((change) => {
    if (change.type !== 'things') return change
    const { kind, removed, added } = change
    return { ...change, removed: packSide(kind, removed), added: packSide(kind, added) }
  })

export const unpackChanges = (changes: readonly PackedChange[]): Change[] =>
  changes.map((change) => {
    if (change.type !== 'things') return change
    const { kind, removed, added } = change
    return { ...change, removed: unpackSide(kind, removed), added: unpackSide(kind, added) }
  })
