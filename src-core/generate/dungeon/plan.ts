// A dungeon as a tree of rooms. The locks cut it into zones, which come in a fixed order.
import { DIRECTIONS } from '../../maze/directions'
import type { Random } from '../../random'
import { pick, shuffled } from '../chance'

export interface Room {
  readonly floor: number
  readonly column: number
  readonly row: number
  /** The room that it is entered from: by stairs if that is on another floor. */
  readonly parent: Room | null
  readonly depth: number
  /** How many locks lie before it. */
  zone: number
  /** The rooms between it and the main way, itself included. */
  detour: number
  isLeaf: boolean
  isLocked: boolean
  isVault: boolean
}

export interface Grid {
  readonly columns: number
  readonly rows: number
}

export interface Demands {
  readonly locks: number
  readonly vaults: number
  readonly floors: number
}

export interface Plan extends Grid {
  /** Each comes after its parent. */
  readonly rooms: readonly Room[]
  /** From the hero's room to the exit's. */
  readonly mainWay: readonly Room[]
  /** By lock: the room with its key, in the zone before it. */
  readonly keyRooms: readonly Room[]
}

const newRoom = (floor: number, column: number, row: number, parent: Room | null): Room => ({
  ...{ floor, column, row, parent, depth: parent ? parent.depth + 1 : 0 },
  ...{ zone: 0, detour: 0, isLeaf: true, isLocked: false, isVault: false },
})

/**
 * Joins the rooms of a floor into a tree.
 * @param winding How often it goes on from the newest room, which makes long ways and few branches.
 */
function growFloor({ columns, rows }: Grid, first: Room, winding: number, random: Random): Room[] {
  const isTaken = new Uint8Array(columns * rows)
  const rooms = [first]
  const growing = [first]
  isTaken[first.row * columns + first.column] = 1
  while (growing.length > 0) {
    const at = random.fraction() < winding ? growing.length - 1 : random.below(growing.length)
    const from = growing[at]
    const free = DIRECTIONS.map(({ dx, dy }) => [from.column + dx, from.row + dy]).filter(
      ([column, row]) => column >= 0 && column < columns && isTaken[row * columns + column] === 0,
    )
    if (free.length === 0) {
      growing.splice(at, 1)
      continue
    }
    const [column, row] = pick(random, free)
    isTaken[row * columns + column] = 1
    rooms.push(newRoom(first.floor, column, row, from))
    growing.push(rooms.at(-1)!)
  }
  return rooms
}

/** One way through every room, from the corner of `first`: it holds the most locks. */
function snakeFloor({ columns, rows }: Grid, first: Room): Room[] {
  const rooms = [first]
  for (let at = 1; at < columns * rows; at++) {
    const [line, step] = [Math.floor(at / columns), at % columns]
    const column = Math.abs(first.column - (line % 2 ? columns - 1 - step : step))
    rooms.push(newRoom(first.floor, column, Math.abs(first.row - line), rooms[at - 1]))
  }
  return rooms
}

/** Null if the tree that grew has too short a main way, or too few dead ends. */
export function planDungeon(
  grid: Grid,
  { locks, vaults, floors }: Demands,
  winding: number | 'snake',
  random: Random,
): Plan | null {
  const { columns, rows } = grid
  const isAtEdge = ({ column, row }: Room) =>
    column === 0 || row === 0 || column === columns - 1 || row === rows - 1
  let rooms: Room[] = []
  let last: Room | null = null
  for (let floor = 0; floor < floors; floor++) {
    const row: number = last?.row ?? (winding === 'snake' ? 0 : random.below(rows))
    const first = newRoom(floor, last?.column ?? 0, row, last)
    const grown =
      winding === 'snake' ? snakeFloor(grid, first) : growFloor(grid, first, winding, random)
    last = grown.filter(isAtEdge).reduce((best, room) => (room.depth > best.depth ? room : best))
    rooms = rooms.concat(grown)
  }

  const mainWay: Room[] = []
  for (let room = last; room; room = room.parent) mainWay.push(room)
  mainWay.reverse()
  const lockable = mainWay.filter(({ parent, floor }) => parent?.floor === floor)
  if (lockable.length < locks) return null
  for (let lock = 1; lock <= locks; lock++) {
    lockable[Math.ceil((lock * lockable.length) / locks) - 1].isLocked = true
  }
  for (const room of rooms.slice(1)) {
    const parent = room.parent!
    parent.isLeaf = false
    room.zone = parent.zone + Number(room.isLocked)
    room.detour = mainWay[room.depth] === room ? 0 : parent.detour + 1
  }

  const deadEnds = rooms.filter(({ isLeaf, detour }) => isLeaf && detour > 0)
  if (deadEnds.length < vaults) return null
  for (const room of shuffled(random, deadEnds).slice(0, vaults)) room.isVault = true

  const keyRooms: Room[] = []
  for (const room of shuffled(random, rooms)) {
    if (room.isVault || room.zone === locks) continue
    if (room.detour > (keyRooms[room.zone]?.detour ?? -1)) keyRooms[room.zone] = room
  }
  return { ...grid, rooms, mainWay, keyRooms }
}
