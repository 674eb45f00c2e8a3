import { byKind, fieldsOf } from '../mechanics/kinds'
import { Level, THING_KINDS, type AnyThing } from '../level/level'
import type { Terrain } from '../level/terrain'
import { valuesOf } from '../level/thing'
import { offset, type Position } from '../maze/cell'
import { mapAll, type Work } from '../work'

/** A level on `terrain` with the settings of `level`, and those of its things that `carry` gives. */
export function* carryThings(
  level: Level,
  terrain: Terrain,
  carry: (thing: AnyThing) => AnyThing | null,
): Work<Level> {
  const carried = new Level(terrain, level)
  for (const kind of THING_KINDS) {
    Object.assign(carried, { [kind]: yield* mapAll(level.things(kind), carry) })
  }
  return carried
}

const SPATIAL_FIELDS = byKind((kind) =>
  fieldsOf(kind).filter(
    ([, field]) => field.type === 'position' || field.type === 'moves' || 'isDirection' in field,
  ),
)

/** The same thing when all cells move: those it points at move too, and its steps turn. */
export function transformed(
  thing: AnyThing,
  place: (cell: Position) => Position,
  turn = (moves: string) => moves,
): AnyThing {
  const values = valuesOf(thing)
  const { x, y } = place(thing)
  const changes: Record<string, unknown> = { x, y }
  for (const [key, { type }] of SPATIAL_FIELDS[thing.kind]) {
    if (type === 'position') changes[key] = place(values[key] as Position)
    else if (values[key] !== '') changes[key] = turn(values[key] as string)
  }
  return thing.with(changes)
}

/** A thing that stays where it is stays the same object, so that an edit need not hold it. */
export const shifted = (thing: AnyThing, by: Position): AnyThing =>
  by.x === 0 && by.y === 0 ? thing : transformed(thing, (cell) => offset(cell, by))
