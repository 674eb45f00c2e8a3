import { maxHealthOf, type Hero } from '../../../level/hero'
import type { Level } from '../../../level/level'
import type { Monster } from '../../../level/monster'
import { leastHealth } from '../../../level/rules'
import { fightCost, type Fighter } from '../../../mechanics/fight'
import { Topology } from '../../../topology/topology'
import type { Budget } from '../../budget'
import { Locks, NO_KEY } from '../../map/place'
import { RoomMap } from '../../map/room-map'
import { Survey } from '../../map/survey'
import { Walker } from '../../walker'

/** How a search departs from its level. */
export interface Terms {
  /** Besides the hero's own. */
  readonly keys?: readonly string[]
  /** How far below the least that lives its health may sink. */
  readonly credit?: number
  /** In place of the rule for what a fight costs. */
  fightCost?(monster: Monster, hero: Fighter): number
  readonly memoryShare?: number
}

const MIB = 2 ** 20
/** Of 1 GiB, what is left after the program itself and garbage that is yet to be collected. */
const BYTES_IN_ALL = 600 * MIB
const BYTES_A_CELL = 32
const BYTES_A_THING = 2500
const SEARCHES_AT_ONCE = 4

/** A level of one hero, whose monsters stand still and always strike with their `damage`. */
export class Puzzle {
  readonly hero: Hero
  readonly start: number
  readonly locks: Locks
  readonly keys: readonly string[]
  readonly leastHealth: number
  readonly mostHealth: number
  #rooms?: RoomMap

  /** @param walker Of a level with the same walls and portals. */
  constructor(
    readonly level: Level,
    readonly budget: Budget,
    readonly terms: Terms = {},
    readonly walker = walkerFor(level, budget),
  ) {
    this.hero = level.heroes[0]
    this.start = level.maze.indexOf(this.hero.x, this.hero.y)
    this.locks = new Locks(level.doors)
    this.keys = [...this.hero.keys, ...(terms.keys ?? [])]
    this.mostHealth = maxHealthOf(this.hero, level.rules)
    this.leastHealth = leastHealth(level.rules) - (terms.credit ?? 0)
  }

  get rooms(): RoomMap {
    return (this.#rooms ??= new RoomMap(this.level, this.walker.topology, this.locks, this.budget))
  }

  /** The damage that the hero can take at the start, and live. */
  get spareHealth(): number {
    return this.hero.health - this.leastHealth
  }

  fightCost(monster: Monster, hero: Fighter): number {
    return this.terms.fightCost ? this.terms.fightCost(monster, hero) : fightCost(monster, hero)
  }

  /** Where the hero might get, with or without monsters and traps in its way. */
  survey(isDeadly: boolean): Survey {
    const held = this.keys.map((name) => this.locks.numberOf(name))
    return new Survey(this.level, this.rooms, isDeadly, held)
  }

  /** What one search may hold. With none to spare, the maps are not to be made either. */
  get bytesForASearch(): number {
    const { maze, monsters, items, doors, traps, portals, exits } = this.level
    const things = [monsters, items, doors, traps, portals, exits].reduce(
      (sum, list) => sum + list.length,
      0,
    )
    const left = BYTES_IN_ALL - BYTES_A_CELL * maze.cells.length - BYTES_A_THING * things
    return Math.max(0, ((this.terms.memoryShare ?? 1) * left) / SEARCHES_AT_ONCE)
  }

  get hasExit(): boolean {
    return this.level.exits.length > 0
  }

  get startsOnExit(): boolean {
    return this.walker.topology.exitCells.includes(this.start)
  }

  get hasHazards(): boolean {
    return this.level.monsters.length + this.level.traps.length > 0
  }

  /** Whether anything can be had that helps later. If not, no way out is the better for a detour. */
  get orderMatters(): boolean {
    const opens = (key: string) => key !== '' && this.locks.numberOf(key) !== NO_KEY
    return (
      this.keys.some(opens) ||
      this.level.items.some(
        (item) => opens(item.key) || item.health + item.attack + item.defense > 0,
      )
    )
  }

  /** Another puzzle on the same ground. */
  of(level: Level, terms = this.terms): Puzzle {
    const other = new Puzzle(level, this.budget, terms, this.walker)
    if (level === this.level) other.#rooms = this.#rooms
    return other
  }
}

const walkers = new WeakMap<Budget, { level: Level; walker: Walker }>()

/** The searches of one budget mostly have the same ground, which on a large grid is slow to lay. */
function walkerFor(level: Level, budget: Budget): Walker {
  const last = walkers.get(budget)
  const parts = ['maze', 'exits', 'doors', 'portals'] as const
  if (last && parts.every((part) => last.level[part] === level[part])) return last.walker
  budget.spend(level.maze.cells.length)
  return walkers
    .set(budget, { level, walker: new Walker(new Topology(level), budget) })
    .get(budget)!.walker
}
