import { featuresUpTo, understands } from '../../level/features'
import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import { firstAt } from '../../level/thing-index'
import type { Door } from '../../level/things'
import { Topology } from '../../topology/topology'
import { Budget } from '../budget'
import { strongComponents } from '../map/components'
import { Locks, type Place } from '../map/place'
import { leadingTo, RoomMap } from '../map/room-map'
import { Survey } from '../map/survey'
import { NO_REGION } from '../regions'
import { atBest, withoutMovers } from '../solver/variants'
import type { Bar, Reach } from './reach'

/** By keys and health too. A walk ends at an exit, so none leads past one. */
export class ReachByPlaces implements Reach {
  static readonly understands = understands(
    ...featuresUpTo(2),
    'monsters.movement=stalk',
    'monsters.bounty',
    'heroes.gold',
  )

  private readonly rooms: RoomMap
  private readonly alive: Survey
  private readonly unlocked: Survey | null
  private readonly leadOut: Uint8Array
  /** Cells are mostly asked about row by row. */
  private last: { room: number; bar: Bar | null } = { room: NO_REGION, bar: null }

  constructor(readonly level: Level) {
    const kindest = atBest(withoutMovers(level))
    this.rooms = new RoomMap(kindest, new Topology(level), new Locks(level.doors), new Budget())
    this.alive = new Survey(kindest, this.rooms, true)
    this.unlocked = level.doors.length > 0 ? new Survey(kindest, this.rooms, false) : null
    const { places } = this.rooms
    this.leadOut = leadingTo(
      places,
      places.filter(({ isExit }) => isExit),
    )
  }

  barOn(cell: number): Bar | null {
    const room = this.rooms.labels[cell]
    if (room === NO_REGION || room !== this.last.room)
      this.last = { room, bar: this.barTo(this.rooms.placeAt(cell)) }
    return this.last.bar
  }

  leadsOut(cell: number): boolean {
    return this.leadOut[this.rooms.placeAt(cell)!.id] === 1
  }

  isUnbeatable({ x, y }: Monster): boolean {
    const place = this.rooms.placeAt(this.level.maze.indexOf(x, y))
    const isUnderHero = firstAt(this.level.heroes, x, y) !== undefined
    return !!place && this.alive.barriers.has(place) && !place.trapDamage && !isUnderHero
  }

  /** The doors whose sides are all joined by a way with no other door, and no monster or trap. */
  bypassedDoors(): Door[] {
    const { level } = this
    const { places } = this.rooms
    if (level.doors.length === 0) return []
    // Monsters that move are not on the map, and bar nothing.
    const isBarrier = ({ door, monster, trapDamage }: Place) => door || monster || trapDamage > 0
    const areas = strongComponents(
      places.map((place) => (isBarrier(place) ? [] : place.next.map(({ id }) => id))),
    )
    /** By area: the places that a step out of it leads to. */
    const borders = new Map<number, Set<Place>>()
    for (const place of places) {
      if (isBarrier(place)) continue
      if (!borders.has(areas[place.id])) borders.set(areas[place.id], new Set())
      for (const other of place.next) borders.get(areas[place.id])!.add(other)
    }
    const isPassage = ({ cell }: Place): boolean => {
      const { x, y } = level.maze.positionOf(cell)
      return level.maze.moves(x, y).length > 1
    }
    const bypassed = places.filter((place) => {
      if (!place.door || place.isExit || place.gold > 0 || !isPassage(place)) return false
      return place.next.some(({ id }) => {
        const border = borders.get(areas[id])
        return (
          border?.has(place) &&
          place.next.every(
            (side) => side.id === id || areas[side.id] === areas[id] || border.has(side),
          )
        )
      })
    })
    return bypassed.map(({ door }) => door!)
  }

  private barTo(place: Place | undefined): Bar | null {
    if (!place) return 'walls'
    if (this.unlocked?.includes(place) === false) return 'locks'
    return this.alive.includes(place) ? null : 'damage'
  }
}
