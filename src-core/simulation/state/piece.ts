import type { AnyThing } from '../../level/things'
import type { ThingKind } from '../../mechanics/kinds'
import type { Piece, Play } from '../../mechanics/world'
import { NO_KEY } from '../../topology/topology'
import { DOOR, EXIT, FIXTURE, ITEM, KEY, MONSTER, PORTAL, TRAP } from './tiles'
import { NO_FIELD } from './words'

/** The kinds that have a bit of their own in a tile. Every other fixture is behind `FIXTURE`. */
const MARKS: Partial<Record<ThingKind, number>> = {
  heroes: 0,
  blocks: 0,
  monsters: MONSTER,
  exits: EXIT,
  items: ITEM,
  doors: DOOR,
  traps: TRAP,
  portals: PORTAL,
}

/** A thing as a board has it. */
export class BoardPiece implements Piece<AnyThing> {
  /** The bits of its cell's tile that say that it is there. */
  mark: number
  /** Its place in the topology's `keyNames`. */
  key = NO_KEY
  // Its fields among the state's words, if it needs them.
  state = NO_FIELD
  usedUp = NO_FIELD
  present = NO_FIELD

  constructor(
    readonly thing: AnyThing,
    readonly index: number,
    readonly cell: number,
    readonly kind: ThingKind,
    readonly play: Play,
  ) {
    this.mark = MARKS[kind] ?? FIXTURE
  }

  setKey(key: number): void {
    this.key = key
    if (this.mark === ITEM) this.mark |= KEY
  }
}
