import { understands } from '../../../level/features'
import type { Level, ThingKind } from '../../../level/level'
import { valuesOf } from '../../../level/thing'
import type { AnyThing } from '../../../level/things'
import { CLOSED } from '../../../maze/maze'
import { byKind, fieldsOf, kindOf, KINDS, THING_KINDS } from '../../../mechanics/kinds'
import { moves } from '../../../mechanics/monster'
import { rebuilt, withoutMovers } from '../variants'
import { PLACE_FEATURES } from './places-method'

const MOVEMENTS = KINDS.monsters.fields.movement.choices.map(
  (movement) => `monsters.movement=${movement}`,
)
/** With nothing wired to them, the last two are only walls. */
const KINDER_FEATURES = [...PLACE_FEATURES, ...MOVEMENTS, 'signs', 'levers']
const isKinder = understands(...KINDER_FEATURES)
const isKinderButForGold = understands(...KINDER_FEATURES, 'heroes.gold', 'monsters.bounty')

/**
 * Whether no play of the level beats the best of its stand-in. That holds where the monsters that
 * move can do nothing but harm.
 */
export const isBoundByStandIn = (level: Level, countsGold = false): boolean =>
  (countsGold ? isKinder : isKinderButForGold)(level) &&
  (level.exits.length > 0 || !level.monsters.some(moves))

const KNOWN = new Set(PLACE_FEATURES)
const UNKNOWN_FIELDS = byKind((kind) =>
  fieldsOf(kind).filter(
    ([key, { changesNoRule }]) => !changesNoRule && !KNOWN.has(`${kind}.${key}`),
  ),
)

function stripped(thing: AnyThing): AnyThing {
  const set = UNKNOWN_FIELDS[thing.kind].filter(
    ([key, { initial }]) => valuesOf(thing)[key] !== initial,
  )
  return set.length > 0
    ? thing.with(Object.fromEntries(set.map(([key, { initial }]) => [key, initial])))
    : thing
}

/** The nearest level that the search over places understands. Its plays are worth trying on the real one. */
export function standInFor(whole: Level): Level {
  const level = whole.exits.length > 0 ? withoutMovers(whole) : whole
  const walls = THING_KINDS.filter((kind) => kindOf(kind).play.isWall)
    .flatMap((kind) => level.things(kind))
    .filter((thing) => !valuesOf(thing).when)
  const maze = walls.length > 0 ? level.maze.clone() : level.maze
  for (const { x, y } of walls) maze.cells[maze.indexOf(x, y)] = CLOSED
  const isKept = (thing: AnyThing): boolean =>
    maze.isOpen(thing.x, thing.y) &&
    (thing.kind !== 'portals' || maze.isOpen(thing.to.x, thing.to.y)) &&
    !((thing.kind === 'monsters' || thing.kind === 'traps') && thing.when)
  // A list that is unchanged stays the same one, which spares the searches laying their ground anew.
  function thingsOf(kind: ThingKind): readonly AnyThing[] {
    if (!KNOWN.has(kind)) return []
    const own = level.things(kind)
    const things = own.filter(isKept).map(stripped)
    return things.length === own.length && things.every((thing, at) => thing === own[at])
      ? own
      : things
  }
  return Object.assign(rebuilt(level, thingsOf, { maze }), { signals: [] })
}
