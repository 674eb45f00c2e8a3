import type { Budget } from '../../../budget'
import type { FloorPlan, RoomOrDoor, WayOut } from './floor-plan'
import { Outlook, RULED_OUT, TAKEN, UNDECIDED } from './outlook'

/** Where to go, and where to leave if the level has an exit. */
export interface HaulPlan {
  readonly gold: number
  readonly places: ReadonlySet<RoomOrDoor>
  readonly wayOut: WayOut | null
}

/** Branch and bound over doors: each is opened, or ruled out. */
export class HaulSearch {
  best: HaulPlan | null = null
  private readonly decisions: Uint8Array
  private readonly outlook: Outlook
  private readonly taken: RoomOrDoor[] = []
  private skippedAny = false

  constructor(
    plan: FloorPlan,
    private readonly mustEscape: boolean,
    budget: Budget,
  ) {
    this.decisions = new Uint8Array(plan.places.length)
    this.outlook = new Outlook(this.decisions, mustEscape, budget)
  }

  /** Improves `best` as it goes, and ends when that is proven. */
  *run(start: RoomOrDoor, health: number): Generator<void> {
    if (start.damage > health) return
    // It first tries hauls that depart from its advice only a few times. That
    // varies the early choices too, which a plain depth-first search would never come back to.
    let departures = 0
    do {
      this.skippedAny = false
      yield* this.enter(start, health, 0, departures)
      departures = 2 * departures || 1
    } while (this.skippedAny)
  }

  private *enter(
    place: RoomOrDoor,
    health: number,
    gold: number,
    departures: number,
  ): Generator<void> {
    const { taken, decisions } = this
    const takenBefore = taken.length
    const rooms = place.neighbors.filter(({ isRoom, id }) => isRoom && decisions[id] !== TAKEN)
    for (const opened of [place, ...rooms]) {
      taken.push(opened)
      decisions[opened.id] = TAKEN
      gold += opened.gold
    }
    this.considerStopping(health - place.damage, gold)
    yield* this.goOn(health - place.damage, gold, departures)
    while (taken.length > takenBefore) decisions[taken.pop()!.id] = UNDECIDED
  }

  private considerStopping(health: number, gold: number): void {
    if (!this.mustEscape) return this.offer(gold, null)
    for (const { waysOut } of this.taken) {
      for (const way of waysOut) if (way.damage <= health) this.offer(gold + way.gold, way)
    }
  }

  private offer(gold: number, wayOut: WayOut | null): void {
    if (!this.best || gold > this.best.gold)
      this.best = { gold, wayOut, places: new Set(this.taken) }
  }

  private *goOn(health: number, gold: number, departures: number): Generator<void> {
    const { outlook, decisions } = this
    const ruledOut: RoomOrDoor[] = []
    for (;;) {
      outlook.look(this.taken, health)
      const door = outlook.nextDoor
      if (!door || gold + outlook.mostGold <= (this.best?.gold ?? -1)) break
      yield* this.enter(door, health, gold, departures - ruledOut.length)
      if (ruledOut.length === departures) {
        this.skippedAny = true
        break
      }
      decisions[door.id] = RULED_OUT
      ruledOut.push(door)
    }
    for (const { id } of ruledOut) decisions[id] = UNDECIDED
    if (ruledOut.length === 0) yield
  }
}
