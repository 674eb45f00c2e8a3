import { addTo } from '../groups'
import type { Level } from '../level/level'
import { valuesOf } from '../level/thing'
import type { Position } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { kindsWith } from '../mechanics/kinds'
import { DOOR, EXIT, LANDING, openSides, PORTAL, sideOffsets } from './cells'

export const NO_KEY = -1
const KINDS_WITH_KEYS = kindsWith('key')
const NO_CELLS: readonly number[] = []

/**
 * By cell: the place in `things` of the one that stands there. It means nothing on other cells.
 * Memory that is never written is never paid for, so it costs little however large the level.
 */
export function indexByCell(things: readonly Position[], maze: Maze): Int32Array {
  const indexes = new Int32Array(things.length > 0 ? maze.cells.length : 0)
  things.forEach(({ x, y }, index) => (indexes[maze.indexOf(x, y)] = index))
  return indexes
}

/**
 * How the cells of a valid level are joined: by their sides, through doors, and one way by portals.
 * The engine, the checks and the solver all go by it. It keeps nothing of the level.
 */
export class Topology {
  /** Laid out like `maze.cells`, with the bits of cells.ts. */
  readonly cells: Uint8Array
  readonly offsets: Int32Array
  readonly exitCells: readonly number[]
  /** By cell, where it has the bit: the place of its door or portal in the level's list. */
  readonly doorOn: Int32Array
  readonly portalOn: Int32Array
  /** Every key that a thing names, sorted. A key is known by its place here. */
  readonly keyNames: readonly string[]
  readonly keyNumbers: ReadonlyMap<string, number>
  /** By door. */
  readonly doorKeys: Int32Array
  /** Each key that some door needs, once. */
  readonly keysOfDoors: readonly number[]
  /** By item: the key that it gives, or `NO_KEY`. */
  readonly itemKeys: Int32Array
  private readonly landings: Int32Array
  private readonly entrances = new Map<number, number[]>()

  constructor(level: Level) {
    const { maze, exits, doors, portals, items, heroes } = level
    const cellOf = ({ x, y }: Position): number => maze.indexOf(x, y)
    const cells = (this.cells = openSides(maze))
    this.offsets = sideOffsets(maze.width)
    this.exitCells = [...new Set(exits.map(cellOf))]
    for (const cell of this.exitCells) cells[cell] |= EXIT

    this.doorOn = indexByCell(doors, maze)
    for (const door of doors) cells[cellOf(door)] |= DOOR
    const named = new Set(heroes.flatMap(({ keys }) => keys))
    for (const kind of KINDS_WITH_KEYS)
      for (const thing of level[kind]) named.add(valuesOf(thing).key as string)
    this.keyNames = [...named].sort()
    const keys = (this.keyNumbers = new Map(this.keyNames.map((name, key) => [name, key])))
    this.doorKeys = Int32Array.from(doors, ({ key }) => keys.get(key)!)
    this.keysOfDoors = [...new Set(this.doorKeys)]
    this.itemKeys = Int32Array.from(items, ({ key }) => (key === '' ? NO_KEY : keys.get(key)!))

    this.portalOn = indexByCell(portals, maze)
    this.landings = Int32Array.from(portals, ({ to }) => cellOf(to))
    for (const portal of portals) {
      const [from, to] = [cellOf(portal), cellOf(portal.to)]
      cells[from] |= PORTAL
      cells[to] |= LANDING
      addTo(this.entrances, to, from)
    }
  }

  /** Where a step onto `cell` ends. */
  landing(cell: number): number {
    return this.cells[cell] & PORTAL ? this.landings[this.portalOn[cell]] : cell
  }

  /** Where a step from `cell` through one of its open sides ends. */
  beyond(cell: number, side: number): number {
    return this.landing(cell + this.offsets[side])
  }

  /** The cells of the portals that lead to `cell`. */
  portalsInto(cell: number): readonly number[] {
    return this.cells[cell] & LANDING ? this.entrances.get(cell)! : NO_CELLS
  }

  /** The key of the door on `cell`. */
  keyFor(cell: number): number {
    return this.doorKeys[this.doorOn[cell]]
  }
}
