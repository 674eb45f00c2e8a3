import { LIMITS } from '../../../../limits'
import type { Budget } from '../../../budget'
import type { RoomOrDoor } from './floor-plan'

/** A place's part in the haul being built. */
export const UNDECIDED = 0
export const TAKEN = 1
export const RULED_OUT = 2

/** A door that might yet be opened, and the cheapest way to it. */
interface Prospect {
  readonly door: RoomOrDoor
  /** The door at which the way leaves what is taken. */
  readonly firstDoor: RoomOrDoor
  readonly gold: number
  /** Taken on the way, and at the door itself. */
  readonly damage: number
}

/** Looks beyond the places taken so far, for how much more gold there can be and where to try. */
export class Outlook {
  /** No haul from here adds more gold than this. */
  mostGold = 0
  /** The door to decide on next, or null if none can be opened. */
  nextDoor: RoomOrDoor | null = null
  private readonly seenIn: Float64Array
  private survey = 0
  /** By their damage, so that a door which no health can reach is never counted. */
  private readonly prospects = Array.from({ length: LIMITS.health.max + 1 }, (): Prospect[] => [])
  /** By the damage spent: the most gold, if doors could be opened in any order. */
  private readonly packed = new Float64Array(LIMITS.health.max + 1)
  /** By an exit's damage: the most gold on one. */
  private readonly exitGold = new Float64Array(LIMITS.damage.max + 1)

  constructor(
    private readonly decisions: Uint8Array,
    private readonly mustEscape: boolean,
    private readonly budget: Budget,
  ) {
    this.seenIn = new Float64Array(decisions.length)
  }

  look(taken: readonly RoomOrDoor[], health: number): void {
    this.survey++
    this.nextDoor = null
    this.packed.fill(0)
    this.exitGold.fill(-Infinity)
    if (!this.mustEscape) this.exitGold[0] = 0
    const reserve = taken.reduce((least, place) => Math.min(least, place.damageToLeave), Infinity)
    const canOpen = (door: RoomOrDoor): boolean =>
      !this.mustEscape || door.damage + Math.min(reserve, door.damageToLeave) <= health

    for (const place of taken) this.pass(place, null, health)
    let allGold = 0
    let bestYield = -1
    for (const prospect of this.cheapestFirst(health)) {
      const { door, firstDoor } = prospect
      const behind = this.play(door, health)
      const onward = { ...prospect, gold: prospect.gold + behind }
      allGold += door.gold
      this.pass(door, onward, health)
      for (const room of door.neighbors) {
        if (!room.isRoom || !this.isFirstSight(room)) continue
        allGold += room.gold
        this.pass(room, onward, health)
      }
      const goldYield = onward.gold / onward.damage
      if (goldYield > bestYield && canOpen(firstDoor)) {
        bestYield = goldYield
        this.nextDoor = firstDoor
      }
    }

    this.mostGold = -Infinity
    for (let damage = 0; damage <= Math.min(health, LIMITS.damage.max); damage++) {
      const onTheWay = Math.min(allGold, this.packed[health - damage])
      this.mostGold = Math.max(this.mostGold, onTheWay + this.exitGold[damage])
    }
  }

  private *cheapestFirst(health: number): Generator<Prospect> {
    for (let damage = 1; damage <= health; damage++) {
      const prospects = this.prospects[damage]
      if (prospects.length > 0) yield* prospects.splice(0)
    }
  }

  /** Notes the exits and new doors beside a place that `way` leads to. */
  private pass(place: RoomOrDoor, way: Prospect | null, health: number): void {
    this.budget.spend(2 + place.neighbors.length)
    for (const { damage, gold } of place.waysOut) {
      this.exitGold[damage] = Math.max(this.exitGold[damage], gold)
    }
    for (const door of place.neighbors) {
      const damage = (way?.damage ?? 0) + door.damage
      if (door.isRoom || damage > health || !this.isFirstSight(door)) continue
      this.prospects[damage].push({
        door,
        firstDoor: way?.firstDoor ?? door,
        gold: way?.gold ?? 0,
        damage,
      })
    }
  }

  /** Offers a door to the knapsack with all the gold that it may open, and gives that amount. */
  private play(door: RoomOrDoor, health: number): number {
    const { packed, decisions } = this
    let gold = door.gold
    for (const room of door.neighbors) {
      if (room.isRoom && decisions[room.id] === UNDECIDED) gold += room.gold
    }
    for (let spent = health; gold > 0 && spent >= door.damage; spent--) {
      const withDoor = packed[spent - door.damage] + gold
      if (withDoor > packed[spent]) packed[spent] = withDoor
    }
    return gold
  }

  private isFirstSight({ id }: RoomOrDoor): boolean {
    if (this.decisions[id] !== UNDECIDED || this.seenIn[id] === this.survey) return false
    this.seenIn[id] = this.survey
    return true
  }
}
