import type { Level } from '../level/level'
import type { Door } from '../level/things'
import { OPEN } from '../maze/maze'
import { Budget } from './budget'
import { NO_KEY, type Place } from './map/place'
import { NO_REGION } from './regions'
import { Puzzle } from './solver/places/puzzle'
import { locksOnly } from './solver/places/locks-only'
import { standInFor } from './solver/places/stand-in'
import { alone } from './solver/variants'

export const NEVER = -1

export interface Stage {
  /** The door that opens it: null for what is open at the start. */
  readonly door: Pick<Door, 'x' | 'y' | 'key'> | null
  /** How many cells it adds, its door's own included. */
  size: number
  /** The keys that lie in it. */
  readonly keys: string[]
}

export interface Progression {
  /** Each cell's place in `stages`, or `NEVER`. */
  readonly stageOf: Int32Array
  readonly stages: Stage[]
}

/**
 * What a hero can get to at the start, and what each door adds, in an order in which their keys can
 * be found. Only walls, doors and portals count, what shops sell is in hand, and a key counts for every door that it fits.
 */
export function findProgression(level: Level, hero: number): Progression {
  const { rooms, start, locks, keys } = new Puzzle(
    locksOnly(standInFor(alone(level, hero))),
    new Budget(),
  )
  const stageOfPlace = new Int32Array(rooms.places.length).fill(NEVER)
  const stages: Stage[] = []
  const held = new Set(
    [...keys, ...level.shops.map(({ key }) => key)].map((key) => locks.numberOf(key)),
  )
  /** By key: the doors that wait for it. */
  const shut = new Map<number, Place[]>()
  const seen = new Set([rooms.placeAt(start)!])
  const entrances = [...seen]

  for (const entrance of entrances) {
    const { door } = entrance
    const stage: Stage = {
      door: door && { x: door.x, y: door.y, key: door.key },
      size: 0,
      keys: [],
    }
    const places = [entrance]
    for (const { id, item, key, next } of places) {
      stageOfPlace[id] = stages.length
      if (item) stage.keys.push(item.key)
      if (key !== NO_KEY && !held.has(key)) {
        held.add(key)
        for (const waiting of shut.get(key) ?? []) entrances.push(waiting)
      }
      for (const place of next) {
        if (seen.has(place)) continue
        seen.add(place)
        if (!place.door) places.push(place)
        else if (held.has(place.lock)) entrances.push(place)
        else if (!shut.get(place.lock)?.push(place)) shut.set(place.lock, [place])
      }
    }
    stages.push(stage)
  }

  const stageOf = new Int32Array(level.maze.cells.length).fill(NEVER)
  for (let cell = 0; cell < stageOf.length; cell++) {
    if (level.maze.cells[cell] !== OPEN) continue
    const label = rooms.labels[cell]
    const isAsBefore = label !== NO_REGION && label === rooms.labels[cell - 1]
    stageOf[cell] = isAsBefore
      ? stageOf[cell - 1]
      : (stageOfPlace[rooms.placeAt(cell)?.id ?? -1] ?? NEVER)
    if (stageOf[cell] !== NEVER) stages[stageOf[cell]].size++
  }
  return { stageOf, stages }
}
