import type { Level } from '../../level/level'
import type { AnyThing } from '../../level/things'
import { isSameCell, type Position } from '../../maze/cell'
import { CLOSED } from '../../maze/maze'
import { KINDS, THING_KINDS } from '../../mechanics/kinds'
import { movesByChance } from '../../mechanics/monster'
import type { Work } from '../../work'
import type { Budget } from '../budget'
import { EngineSearch } from './engine/engine-search'
import type { Win } from './method'
import { PlacesMethod } from './places/places-method'
import { replay } from './replay'
import { rebuilt } from './variants'

export const USABLE_KINDS = THING_KINDS.filter((kind) => KINDS[kind].usedIn)

/** What a win uses, or null if it is no win. */
export function usedBy(level: Level, { script, seed }: Win, budget: Budget): Set<AnyThing> | null {
  const used = new Set<AnyThing>()
  const played = replay(level, script, budget, seed, (type, index) => {
    for (const kind of USABLE_KINDS) if (KINDS[kind].usedIn === type) used.add(level[kind][index])
  })
  return played?.hasWon ? used : null
}

/** Null where a wall there would do more than keep the hero off the thing. */
function withWallOn(level: Level, place: Position): Level | null {
  const isThere = (at: Position) => isSameCell(at, place)
  const { heroes, exits, portals } = level
  if (exits.length === 0 || [...heroes, ...exits, ...portals.map(({ to }) => to)].some(isThere))
    return null
  const maze = level.maze.clone()
  maze.cells[maze.indexOf(place.x, place.y)] = CLOSED
  return rebuilt(level, (kind) => level.things(kind).filter((thing) => !isThere(thing)), { maze })
}

/** A win that never uses a thing, in a level with one hero and no rolls. Null if there is none. */
export function* winWithout(
  level: Level,
  thing: AnyThing,
  budget: Budget,
): Work<Win | null | undefined> {
  if (level.exits.length === 0 && (thing.kind === 'monsters' || thing.kind === 'items')) return null
  const walled = PlacesMethod.understands(level) ? withWallOn(level, thing) : null
  const index = level.things(thing.kind).indexOf(thing)
  const cell = level.maze.indexOf(thing.x, thing.y)
  const win = yield* walled
    ? new PlacesMethod(walled, budget).findWin()
    : new EngineSearch(level, budget).anyWin({}, [], (run) => {
        let usedOn = -1
        run.state.observers.push({
          onEvent(type, hero, met) {
            // A search tells blocks apart only by their cells.
            const isIt = type === 'push' ? run.state.cells[hero] === cell : met === index
            if (type === KINDS[thing.kind].usedIn && isIt) usedOn = run.turnsPlayed
          },
        })
        return () => usedOn !== run.turnsPlayed
      })
  if (win === null) return level.monsters.some(movesByChance) ? undefined : null
  return win && usedBy(level, win, budget)?.has(thing) === false ? win : undefined
}
