import { THING_KINDS, type AnyThing, type Level, type ThingKind } from '../level/level'
import { partnerOf } from '../level/portals'
import { NO_PROPERTIES, valuesOf } from '../level/thing'
import { makeThing, type Portal } from '../level/things'
import type { Position } from '../maze/cell'
import { variantOf } from '../simulation/variant'
import type { Work } from '../work'
import { applyChange, type Change } from './change'
import { circuitsAmong, described, signalsLeft } from './circuits'
import { crossingSignals, ownSignals, withSignalsRenamed } from './copied-signals'
import { setSettings } from './describe-changes'
import { addThings, roomProblem } from './place'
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

const UNWIRED = { sends: '', when: '', needed: false }

/** Without what belongs to that one thing alone: its wires, its custom properties, and what its form hides. */
const asModel = (thing: AnyThing): AnyThing =>
  thing.with({
    ...unusedValues(thing.kind, valuesOf(thing)),
    ...UNWIRED,
    properties: NO_PROPERTIES,
  })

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
  const vacant = new VacantCells(level, kind)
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

export interface Duplication {
  readonly changes: Change[]
  readonly copies: AnyThing[]
  /** Why some were left out. */
  readonly problem: string | null
}

export const NO_VACANCY = 'there is no free floor left'

/** Copies things of any kinds, in `order`. What is wired together among them gets a signal of its own. */
export function* duplicateThings(
  source: Level,
  things: readonly AnyThing[],
  order = THING_KINDS,
): Work<Duplication> {
  // Each kind makes way for the copies of the last.
  const level = variantOf(source)
  const ids = new Set(things.map(({ id }) => id))
  const circuits = circuitsAmong(things)
  const crossing = crossingSignals(source, circuits)
  const own = ownSignals(source, { circuits, crossing, signals: source.signals })
  const changes: Change[] = []
  let copies: AnyThing[] = []
  let problem: string | null = null
  for (const kind of order) {
    const models = level.things(kind).filter(({ id }) => ids.has(id))
    const noRoom = roomProblem(level, kind, models.length)
    const plain = noRoom ? [] : yield* duplicates(level, kind, models)
    if (plain.length < models.length) problem = noRoom ?? NO_VACANCY
    const made = plain.map((copy) => withSignalsRenamed(copy, own.names))
    copies = copies.concat(made)
    for (const change of addThings(level, kind, made)) {
      applyChange(level, change)
      changes.push(change)
    }
  }
  const signals = signalsLeft(source, level, described(source.signals, own.signals))
  return { changes: [...changes, ...setSettings(source, { signals })], copies, problem }
}
