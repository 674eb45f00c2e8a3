import { LIMITS } from '../../limits'
import type { Place } from './floor-plan'

/** A place's part in the haul being built. */
export const UNDECIDED = 0
export const TAKEN = 1
export const RULED_OUT = 2

/** A door that might yet be opened, and the first way found to it. */
interface Prospect {
  readonly door: Place
  /** The door at which the way leaves what is taken. */
  readonly firstDoor: Place
  readonly gold: number
  readonly damage: number
}

/** Looks beyond the places taken so far, for how much more gold there can be and where to try. */
export class Outlook {
  /** No haul from here adds more gold than this. */
  mostGold = 0
  /** The door to decide on next, or null if none can be opened. */
  nextDoor: Place | null = null
  private readonly seenIn: Float64Array
  private survey = 0
  /** By the damage spent: the most gold, if doors could be opened in any order. */
  private readonly packed = new Float64Array(LIMITS.health.max + 1)
  /** By an exit's damage: the most gold on one. */
  private readonly exitGold = new Float64Array(LIMITS.damage.max + 1)

  constructor(
    private readonly decisions: Uint8Array,
    private readonly mustEscape: boolean,
  ) {
    this.seenIn = new Float64Array(decisions.length)
  }

  look(taken: readonly Place[], health: number): void {
    this.survey++
    this.nextDoor = null
    this.packed.fill(0)
    this.exitGold.fill(-Infinity)
    if (!this.mustEscape) this.exitGold[0] = 0
    const reserve = taken.reduce((least, place) => Math.min(least, place.damageToLeave), Infinity)
    const canOpen = (door: Place): boolean =>
      !this.mustEscape || door.damage + Math.min(reserve, door.damageToLeave) <= health

    const prospects: Prospect[] = []
    for (const place of taken) this.pass(place, null, health, prospects)
    let allGold = 0
    let bestYield = -1
    for (const prospect of prospects) {
      const { door, firstDoor } = prospect
      const behind = this.pack(door, health)
      const onward = {
        ...prospect,
        gold: prospect.gold + behind,
        damage: prospect.damage + door.damage,
      }
      allGold += door.gold
      this.pass(door, onward, health, prospects)
      for (const room of door.neighbors) {
        if (!room.isRoom || !this.isFirstSight(room)) continue
        allGold += room.gold
        this.pass(room, onward, health, prospects)
      }
      const goldYield = onward.damage <= health ? onward.gold / onward.damage : 0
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

  /** Notes the exits and new doors beside a place that `way` leads to. */
  private pass(place: Place, way: Prospect | null, health: number, prospects: Prospect[]): void {
    for (const { damage, gold } of place.waysOut) {
      this.exitGold[damage] = Math.max(this.exitGold[damage], gold)
    }
    for (const door of place.neighbors) {
      if (door.isRoom || door.damage > health || !this.isFirstSight(door)) continue
      prospects.push({
        door,
        firstDoor: way?.firstDoor ?? door,
        gold: way?.gold ?? 0,
        damage: way?.damage ?? 0,
      })
    }
  }

  /** Offers a door to the knapsack with all the gold that it may open, and gives that amount. */
  private pack(door: Place, health: number): number {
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

  private isFirstSight({ id }: Place): boolean {
    if (this.decisions[id] !== UNDECIDED || this.seenIn[id] === this.survey) return false
    this.seenIn[id] = this.survey
    return true
  }
}
