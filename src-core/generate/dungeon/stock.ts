import { byKind, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import { Exit } from '../../level/exit'
import { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import type { ThingType } from '../../level/thing-type'
import { makeThing, Portal, type AnyThing } from '../../level/things'
import type { Position } from '../../maze/cell'
import type { Random } from '../../random'
import { between, pick, shuffled } from '../chance'
import type { Carving } from './carve'
import { BOSS, LOCKS, MONSTERS, POTION, VAULT_LOCK } from './cast'
import type { Plan, Room } from './plan'

const GUARDED_DOORWAYS = 0.6
const INHABITED_ROOMS = 0.6
const ROOMS_WITH_GOLD = 0.6
/** A room on the hero's way has a potion once this much health may have been lost. */
const LOSS_BEFORE_POTION = 18

/**
 * Fills the rooms. Only the guards in doorways have to be fought: other monsters keep clear of a
 * room's rim, where the items lie. So the worst that a careful player can lose is known.
 */
export class Stock {
  private readonly things = byKind((): AnyThing[] => [])
  private readonly types = new Set<ThingType>()
  private readonly rims = new Map<Room, Position[]>()
  private readonly hasStairs = new Set<Room>()
  private readonly isStocked = new Set<Room>()
  private readonly onWay = { loss: 0, worstLoss: 0 }
  private readonly offWay = { loss: 0, worstLoss: 0 }

  constructor(
    private readonly level: Level,
    private readonly plan: Plan,
    private readonly carving: Carving,
    private readonly random: Random,
  ) {}

  /** Gives the most health that a careful player can be down by. */
  fill(): number {
    const { plan, carving, level } = this
    const { mainWay, keyRooms, rooms } = plan
    this.things.heroes.push(
      Hero.from({ ...carving.openBorder(mainWay[0], ['left']), name: 'Hero' }),
    )
    const exit = carving.openBorder(mainWay.at(-1)!, ['right', 'bottom', 'top', 'left'])
    this.things.exits.push(new Exit(exit.x, exit.y))
    mainWay.slice(1).forEach((room) => room.parent!.floor !== room.floor && this.addStairs(room))

    keyRooms.forEach((room, lock) => this.putInRim(LOCKS[lock % LOCKS.length].key, room))
    if (rooms.some(({ isVault }) => isVault)) {
      const early = rooms.filter(({ isVault, zone }) => !isVault && zone <= keyRooms.length / 2)
      this.putInRim(VAULT_LOCK.key, pick(this.random, early))
    }
    for (const goal of [...keyRooms, mainWay.at(-1)!]) {
      const way: Room[] = []
      for (let room: Room | null = goal; room && !this.isStocked.has(room); room = room.parent) {
        way.push(room)
      }
      for (const room of way.reverse()) this.stockRoom(room, this.onWay)
    }
    for (const room of rooms) if (!this.isStocked.has(room)) this.stockRoom(room, this.offWay)

    for (const kind of THING_KINDS) Object.assign(level, { [kind]: this.things[kind] })
    level.types = [...this.types]
    return this.onWay.worstLoss
  }

  private stockRoom(room: Room, tally: Stock['onWay']): void {
    const { random, plan } = this
    this.isStocked.add(room)
    const doorway = this.carving.doorways.get(room)
    if (room.isVault) this.put(VAULT_LOCK.door, doorway!)
    else if (room.isLocked) this.put(LOCKS[(room.zone - 1) % LOCKS.length].door, doorway!)
    else if (doorway && random.fraction() < GUARDED_DOORWAYS) {
      tally.loss += this.put(this.monsterFor(room), doorway).values.maxDamage as number
      tally.worstLoss = Math.max(tally.worstLoss, tally.loss)
    }
    if (room.isVault || tally.loss >= LOSS_BEFORE_POTION) {
      if (this.putInRim(POTION, room)) tally.loss -= POTION.values.health as number
    }

    const isLast = room === plan.mainWay.at(-1)
    const { x, y, width, height } = this.carving.rectOf(room)
    const isLair = room.parent && !this.hasStairs.has(room) && width > 2 && height > 2
    if (isLair && (isLast || random.fraction() < INHABITED_ROOMS)) {
      const at = {
        x: between(random, x + 1, x + width - 2),
        y: between(random, y + 1, y + height - 2),
      }
      this.put(isLast ? BOSS : this.monsterFor(room), at)
      // The lure that makes the fight a choice.
      this.addGold(at, room, isLast ? 5 : 1)
    }
    const piles = room.isVault ? 4 : Number(room.isLeaf || random.fraction() < ROOMS_WITH_GOLD)
    for (const at of this.rimOf(room).splice(-piles, piles)) {
      this.addGold(at, room, room.isVault ? 4 : 1)
    }
  }

  private progressOf({ depth }: Room): number {
    return Math.min(1, depth / this.plan.mainWay.length)
  }

  private monsterFor(room: Room): ThingType {
    const weakest = Math.floor(this.progressOf(room) * (MONSTERS.length - 3))
    return MONSTERS[weakest + this.random.below(3)]
  }

  private addGold({ x, y }: Position, room: Room, richness: number): void {
    const amount = richness * between(this.random, 1, 4 + Math.round(8 * this.progressOf(room)))
    this.level.terrain.gold[this.level.maze.indexOf(x, y)] = amount
  }

  /** In the middle of both rooms, where they bar no way and have plain floor all around. */
  private addStairs(above: Room): void {
    const [foot, head] = [above.parent!, above].map((room) => {
      this.hasStairs.add(room)
      const { x, y, width, height } = this.carving.rectOf(room)
      return { x: x + (width >> 1), y: y + (height >> 1) }
    })
    this.things.portals.push(Portal.from({ ...foot, to: head }), Portal.from({ ...head, to: foot }))
  }

  /** The corners that are still free. */
  private rimOf(room: Room): Position[] {
    if (!this.rims.has(room)) {
      const { x, y, width, height } = this.carving.rectOf(room)
      const corners = [x, x + width - 1].flatMap((x) => [y, y + height - 1].map((y) => ({ x, y })))
      this.rims.set(room, shuffled(this.random, corners))
    }
    return this.rims.get(room)!
  }

  private putInRim(type: ThingType, room: Room): boolean {
    const at = this.rimOf(room).pop()
    if (at) this.put(type, at)
    return at !== undefined
  }

  private put(type: ThingType, at: Position): ThingType {
    const { list, name, values } = type
    this.types.add(type)
    this.things[list].push(makeThing<ThingKind>(list, { ...at, name, ...values, type: name }))
    return type
  }
}
