import type { AnyThing, Level, ThingKind } from '../level/level'
import { NO_PROPERTIES, valuesOf } from '../level/thing'
import { makeThing, type Portal } from '../level/things'
import type { Position } from '../maze/cell'
import type { Work } from '../work'
import { partnerOf } from './links'
import { NextNames } from './place-names'
import { VacantCells } from './place-vacancies'
import { unusedValues } from './revise'

/** Heroes are told apart by name, as are monsters without a type. The rest are many of a sort. */
function likeness(model: AnyThing, { x, y }: Position, names: NextNames): AnyThing {
  const isNumbered = model.kind === 'heroes' || (model.kind === 'monsters' && !model.type)
  return isNumbered ? model.copy({ x, y, name: names.after(model.name) }) : model.copy({ x, y })
}

/** A first thing of its kind. A portal leads to itself until it is aimed. */
export function plainThing(level: Level, kind: ThingKind, { x, y }: Position): AnyThing {
  const plain = makeThing(kind, { x, y, ...(kind === 'portals' && { to: { x, y } }) })
  if (plain.kind !== 'heroes' && plain.kind !== 'monsters') return plain
  return plain.with({ name: new NextNames(level[kind]).free(plain.name) })
}

/** Without what belongs to that one thing alone: its custom properties, and what its form hides. */
const asModel = (thing: AnyThing): AnyThing =>
  thing.with({ ...unusedValues(thing.kind, valuesOf(thing)), properties: NO_PROPERTIES })

/** A new thing at `at`: one like `model` with the next name, or else a plain first one. */
export const nextThing = (
  level: Level,
  kind: ThingKind,
  at: Position,
  model = level.things(kind).at(-1),
): AnyThing =>
  model ? likeness(asModel(model), at, new NextNames(level[kind])) : plainThing(level, kind, at)

/** Copies of `things`, each on a vacant cell near its model. Fewer if the floor runs out. */
export function* duplicates(
  level: Level,
  kind: ThingKind,
  things: readonly AnyThing[],
): Work<AnyThing[]> {
  if (things.length === 0) return []
  const names = new NextNames(level[kind])
  const vacant = new VacantCells(level)
  const copies = new Map<AnyThing | undefined, AnyThing>()
  for (const thing of things) {
    const at = vacant.takeNear(thing)
    if (at) copies.set(thing, likeness(thing, at, names))
    yield
  }
  if (kind !== 'portals') return [...copies.values()]
  // Both ends of the stairs give new stairs.
  return Array.from(copies, ([model, copy]) => {
    const partner = copies.get(partnerOf(level.portals, model as Portal))
    return partner ? (copy as Portal).with({ to: { x: partner.x, y: partner.y } }) : copy
  })
}
