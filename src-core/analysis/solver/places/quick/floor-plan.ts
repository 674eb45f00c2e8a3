import type { Level } from '../../../../level/level'
import { LIMITS } from '../../../../limits'
import type { Position } from '../../../../maze/cell'
import { openNeighbors } from '../../../neighbors'
import { findRegions, NO_REGION } from '../../../regions'

/** An exit's cell, with the gold on it and the damage of the monster there, if any. */
export interface WayOut {
  readonly cell: number
  readonly gold: number
  readonly damage: number
}

/**
 * A room (floor that is joined without passing a monster or an exit) or a door (a monster's cell).
 * Nothing heals, so a haul depends on which doors are opened, and not on their order.
 */
export class RoomOrDoor {
  readonly neighbors: RoomOrDoor[] = []
  /** The exits beside it: the richest of each damage. */
  waysOut: WayOut[] = []
  /** The least damage still to be taken, from here, to escape. */
  damageToLeave = Infinity

  /** @param damage Zero for a room. */
  constructor(
    readonly id: number,
    readonly damage: number,
    readonly gold: number,
  ) {}

  get isRoom(): boolean {
    return this.damage === 0
  }
}

/** A level as rooms and doors: all that matters to a haul. */
export class FloorPlan {
  readonly places: RoomOrDoor[] = []
  private readonly labels: Int32Array
  private readonly roomGold: Float64Array
  /** By region. They are made when first met, since a level may have millions that lead nowhere. */
  private readonly rooms = new Map<number, RoomOrDoor>()
  /** By cell. */
  private readonly doors = new Map<number, RoomOrDoor>()

  constructor(private readonly level: Level) {
    const { maze, terrain, monsters, exits } = level
    const { labels, sizes } = findRegions(maze, [...monsters, ...exits])
    this.labels = labels
    this.roomGold = new Float64Array(sizes.length)
    for (let cell = 0; cell < labels.length; cell++) {
      if (labels[cell] !== NO_REGION) this.roomGold[labels[cell]] += terrain.gold[cell]
    }

    const exitCells = new Set(exits.map(({ x, y }) => maze.indexOf(x, y)))
    for (const { x, y, damage } of monsters) {
      const cell = maze.indexOf(x, y)
      if (!exitCells.has(cell)) this.doors.set(cell, this.add(damage, terrain.gold[cell]))
    }
    this.doors.forEach((door, cell) => {
      for (const neighbor of this.placesBeside(maze.positionOf(cell))) {
        door.neighbors.push(neighbor)
        if (neighbor.isRoom) neighbor.neighbors.push(door)
      }
    })
    for (const exit of exits) this.addWayOut(exit)
    this.findDamageToLeave()
  }

  /** Undefined for a closed cell or an exit. */
  placeAt(cell: number): RoomOrDoor | undefined {
    const region = this.labels[cell]
    if (region === NO_REGION) return this.doors.get(cell)
    if (!this.rooms.has(region)) this.rooms.set(region, this.add(0, this.roomGold[region]))
    return this.rooms.get(region)
  }

  /** 1 for each cell of `places`, laid out like `maze.cells`. */
  cellsOf(places: ReadonlySet<RoomOrDoor>): Uint8Array {
    const { labels } = this
    const isIncluded = new Uint8Array(this.roomGold.length)
    this.rooms.forEach((room, region) => (isIncluded[region] = Number(places.has(room))))
    const cells = new Uint8Array(labels.length)
    for (let cell = 0; cell < cells.length; cell++) {
      if (labels[cell] !== NO_REGION) cells[cell] = isIncluded[labels[cell]]
    }
    this.doors.forEach((door, cell) => (cells[cell] = Number(places.has(door))))
    return cells
  }

  private add(damage: number, gold: number): RoomOrDoor {
    const place = new RoomOrDoor(this.places.length, damage, gold)
    this.places.push(place)
    return place
  }

  private placesBeside(position: Position): Set<RoomOrDoor> {
    const cells = openNeighbors(this.level.maze, position)
    return new Set(cells.flatMap((cell) => this.placeAt(cell) ?? []))
  }

  private addWayOut({ x, y }: Position): void {
    const { maze, terrain } = this.level
    const damage = terrain.monsterAt(x, y)?.damage ?? 0
    const wayOut = { cell: maze.indexOf(x, y), gold: terrain.goldAt(x, y), damage }
    for (const place of this.placesBeside({ x, y })) {
      if (place.waysOut.some((way) => way.damage <= damage && way.gold >= wayOut.gold)) continue
      place.waysOut = [...place.waysOut.filter((way) => way.damage !== damage), wayOut]
    }
  }

  private findDamageToLeave(): void {
    const byDamage = Array.from({ length: LIMITS.health.max + 1 }, (): RoomOrDoor[] => [])
    const offer = (place: RoomOrDoor, damage: number): void => {
      if (damage >= place.damageToLeave || damage > LIMITS.health.max) return
      place.damageToLeave = damage
      byDamage[damage].push(place)
    }
    for (const place of this.places) for (const { damage } of place.waysOut) offer(place, damage)
    byDamage.forEach((places, damage) => {
      for (const place of places) {
        if (place.damageToLeave < damage) continue
        for (const neighbor of place.neighbors) offer(neighbor, damage + place.damage)
      }
    })
  }
}
