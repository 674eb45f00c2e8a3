import { DOOR, EXIT, PORTAL } from '../../topology/cells'

// A tile is one number with all that a step reads or writes of a cell, so that it goes to memory
// once. Its low bits are the topology's; there, `DOOR` means one that is still locked.
export { DOOR, EXIT, LANDING, PORTAL, SIDES } from '../../topology/cells'

export const GOLD = 1 << 8
export const MONSTER = 1 << 9
export const ITEM = 1 << 10
/** The item gives a key. */
export const KEY = 1 << 11
export const TRAP = 1 << 12
/** Which sides are open depends on the hero. */
export const BESIDE_DOOR = 1 << 13
export const BESIDE_PORTAL = 1 << 14
/** Any other fixture is there: the board's table says which. */
export const FIXTURE = 1 << 15
export const BLOCK = 1 << 16
/** Two bits, used on alternate turns, so that a hero who has yet to move is in nobody's way. */
export const OCCUPIED = 0b11 << 17
export const CONTESTED = 1 << 19
/** An observer wants to hear who comes here. */
export const WATCHED = 1 << 20
/** In a run, the bits from here up count visits. */
export const VISITS_SHIFT = 21
export const ONE_VISIT = 1 << VISITS_SHIFT
/** The count must be moved elsewhere. */
export const MANY_VISITS = 1 << 30

/** What a run can take off a cell. These bits are adjacent, from `DOOR` up. */
export const REMOVABLE = DOOR | GOLD | MONSTER | ITEM | KEY
/** A cell has at most one. */
export const FIXTURES = DOOR | TRAP | PORTAL | FIXTURE
/** What has an effect on a hero who arrives. */
export const CONTENTS = REMOVABLE | TRAP | FIXTURE | EXIT
/** A hero who steps onto any of these has more to its turn. */
export const WORTH_A_STOP = CONTENTS | PORTAL | BESIDE_DOOR | WATCHED | MANY_VISITS

export const occupiedOn = (turn: number): number => 1 << (17 + (turn & 1))
