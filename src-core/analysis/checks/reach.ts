import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import type { Door } from '../../level/things'
import { PORTAL, SIDES } from '../../topology/cells'
import { Topology } from '../../topology/topology'

/** What keeps every hero from a cell, with the best of luck. */
export type Bar = 'walls' | 'locks' | 'damage'

/** Where a level's heroes might get. What it rules out can never happen. */
export interface Reach {
  readonly level: Level
  /** For an open cell. */
  barOn(cell: number): Bar | null
  /** Whether a hero on this cell has, doors aside, a way to an exit. */
  leadsOut(cell: number): boolean
  isUnbeatable(monster: Monster): boolean
  /** Those that can be walked around. */
  bypassedDoors(): Door[]
}

/** By walls and portals alone, which holds whatever else a level has. */
export class ReachByWalls implements Reach {
  private readonly reached: Uint8Array
  private readonly leadOut: Uint8Array

  constructor(readonly level: Level) {
    const topology = new Topology(level)
    const cellOf = ({ x, y }: { x: number; y: number }) => level.maze.indexOf(x, y)
    const onward = (cell: number) => (topology.cells[cell] & PORTAL ? [topology.landing(cell)] : [])
    this.reached = flood(topology, level.heroes.map(cellOf), onward)
    this.leadOut = flood(topology, topology.exitCells, (cell) => topology.portalsInto(cell))
  }

  barOn(cell: number): Bar | null {
    return this.reached[cell] ? null : 'walls'
  }

  leadsOut(cell: number): boolean {
    return this.leadOut[cell] === 1
  }

  isUnbeatable(): boolean {
    return false
  }

  bypassedDoors(): Door[] {
    return []
  }
}

function flood(
  { cells, offsets }: Topology,
  starts: readonly number[],
  jumps: (cell: number) => readonly number[],
): Uint8Array {
  const marks = new Uint8Array(cells.length)
  const queue = new Int32Array(cells.length)
  let queued = 0
  const reach = (cell: number) => marks[cell] || (marks[(queue[queued++] = cell)] = 1)
  starts.forEach(reach)
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]
    for (let side = 0; side < 4; side++) if (cells[cell] & (1 << side)) reach(cell + offsets[side])
    if (cells[cell] & ~SIDES) jumps(cell).forEach(reach)
  }
  return marks
}
