import type { Level, ThingKind } from '../../level/level'
import type { Monster } from '../../level/monster'
import type { AnyThing, Door, Item, ThingTypes } from '../../level/things'

/** For a place with no door, and for one with no key that any door wants. */
export const NO_KEY = -1

/** A cell on which something happens to a hero, or a room: plain floor that is all of a piece. */
export class Place {
  /** Its number in its map. */
  id = -1
  gold = 0
  isExit = false
  monster: Monster | null = null
  item: Item | null = null
  door: Door | null = null
  trapDamage = 0
  /** The key that its door wants, and the one that its item gives, as places in `Locks.names`. */
  lock = NO_KEY
  key = NO_KEY
  /** Where a hero can go from here without touching another place. From an exit, nowhere. */
  next: Place[] = []
  /** The steps to each of `next`, in a map that counts them. */
  steps: number[] = []
  /** Those of `next` from which it can come straight back. */
  readonly twoWay: Place[] = []

  /** @param cell For a room, any one of its cells. */
  constructor(
    readonly cell: number,
    readonly isRoom = false,
  ) {}
}

/** The keys that a level's doors want. */
export class Locks {
  readonly names: string[] = []
  /** By key: how many a hero must hold to be sure of opening every door. */
  readonly needs: number[] = []
  /** By key: whether to use it on one door can keep another shut. */
  readonly isContested: boolean[]
  private readonly numbers = new Map<string, number>()

  constructor(doors: readonly Door[]) {
    const kept: number[] = []
    const spent: number[] = []
    for (const { key, spends } of doors) {
      if (!this.numbers.has(key)) this.numbers.set(key, this.names.push(key) - 1)
      const counts = spends ? spent : kept
      counts[this.numberOf(key)] = (counts[this.numberOf(key)] ?? 0) + 1
    }
    this.needs = this.names.map((_, key) => (spent[key] ?? 0) + (kept[key] ? 1 : 0))
    this.isContested = this.needs.map((need) => need > 1)
  }

  numberOf(name: string): number {
    return this.numbers.get(name) ?? NO_KEY
  }
}

type Furnish<Thing> = (thing: Thing, locks: Locks) => Partial<Place>

/** What each kind makes of its cell. A portal is a link of the topology. */
const FURNISHINGS: { [Kind in ThingKind]?: Furnish<ThingTypes[Kind]> } = {
  exits: () => ({ isExit: true }),
  monsters: (monster) => ({ monster }),
  traps: ({ damage }) => ({ trapDamage: damage }),
  doors: (door, locks) => ({ door, lock: locks.numberOf(door.key) }),
  items: (item, locks) => ({ item, key: item.key ? locks.numberOf(item.key) : NO_KEY }),
}

/** A new place for each cell that holds more than gold, a portal or a hero. */
export function placesByCell(level: Level, locks: Locks): Map<number, Place> {
  const places = new Map<number, Place>()
  for (const kind of Object.keys(FURNISHINGS) as ThingKind[]) {
    const furnish = FURNISHINGS[kind] as Furnish<AnyThing>
    for (const thing of level[kind]) {
      const cell = level.maze.indexOf(thing.x, thing.y)
      if (!places.has(cell)) places.set(cell, new Place(cell))
      Object.assign(places.get(cell)!, furnish(thing, locks))
    }
  }
  for (const place of places.values()) place.gold = level.terrain.gold[place.cell]
  return places
}

/** The places that a hero could get to if nothing but walls and exits stood in its way. */
export interface PlaceMap {
  readonly places: readonly Place[]
  placeAt(cell: number): Place | undefined
}
