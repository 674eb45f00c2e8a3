import { hasPlainWays } from '../level/is-puzzle'
import { THING_KINDS, type AnyThing, type Level } from '../level/level'
import { valuesOf } from '../level/thing'
import { makeThing, type Door } from '../level/things'
import type { Position } from '../maze/cell'
import { scriptOf, sideOf } from '../maze/move'
import { Engine } from '../simulation/engine/engine'
import { Board } from '../simulation/state/board'
import type { Steps } from '../simulation/state/steps'
import { variantOf } from '../simulation/variant'
import { sideOffsets } from '../topology/cells'
import { Topology } from '../topology/topology'
import { Budget } from './budget'
import { distanceField, UNREACHABLE, type DistanceField } from './distances'
import { shortestPath } from './path-finder'
import { FOUND, NOWHERE, PASS, Walker } from './walker'

// Ways as a hero would walk them, through portals. Monsters, traps, exits and doors are no bar.
// In a puzzle they take the engine's steps, with all as it is on turn 0 and nothing pushed or used.

export interface LevelPath {
  /** Where it stands before each step and after the last, as indexes into `maze.cells`. */
  readonly cells: Int32Array
  readonly script: string
  /** Those on the way, which a hero would need keys for. */
  readonly doors: Door[]
  /** The cells between which it slides. The second may be a portal's. */
  readonly slides: (readonly [from: number, to: number])[]
}

/** Null where the topology tells all. */
function stepsIn(level: Level, start: Position): Steps | null {
  if (hasPlainWays(level)) return null
  const hero = level.heroes[0] ?? makeThing('heroes', { x: start.x, y: start.y })
  const walked = variantOf(level, { heroes: [hero], doors: [] })
  // With its topology given, it is not checked: a way may start where no hero could.
  const engine = new Engine(new Board(walked, new Topology(walked)), { runs: 1 })
  engine.start(0)
  return engine.state.steps
}

const walkerOn = (level: Level, steps: Steps | null): Walker =>
  new Walker(
    new Topology(level),
    new Budget(),
    steps ? (cell, side) => steps.walk(0, cell, side) : undefined,
  )

const goesByWalls = (level: Level): boolean => level.portals.length === 0 && hasPlainWays(level)

/** A shortest path. Null if there is none. Throws a RangeError for an end outside the level. */
export function findPath(level: Level, from: Position, to: Position): LevelPath | null {
  const way = goesByWalls(level) ? onFoot(level, from, to) : stepByStep(level, from, to)
  if (!way) return null
  const doors = new Map(level.doors.map((door) => [level.maze.indexOf(door.x, door.y), door]))
  const cells = doors.size > 0 ? [...way.cells] : []
  return { ...way, doors: cells.flatMap((cell) => doors.get(cell) ?? []) }
}

function onFoot({ maze }: Level, from: Position, to: Position) {
  const cells = shortestPath(maze, from, to)
  if (!cells) return null
  const offsets = sideOffsets(maze.width)
  // In a single column, a step of one cell is up or down: the first side or the last.
  const sideBy = (step: number) => (step < 0 ? offsets.indexOf(step) : offsets.lastIndexOf(step))
  const sides = new Uint8Array(cells.length - 1).map((_, at) => sideBy(cells[at + 1] - cells[at]))
  return { cells, script: scriptOf(sides), slides: [] }
}

function stepByStep(level: Level, from: Position, to: Position) {
  const [start, goal] = [from, to].map(({ x, y }) => level.maze.indexOf(x, y))
  if (!level.maze.cells[start]) return null
  const steps = stepsIn(level, from)
  const walker = walkerOn(level, steps)
  const end = walker.search(start, (cell) => (start === goal || cell === goal ? FOUND : PASS))
  if (start !== goal && end === NOWHERE) return null
  const { cells, script } = walker.wayTo(goal)
  const slides: LevelPath['slides'] = []
  for (let at = 0; steps && at < script.length; at++) {
    const side = sideOf(script[at])
    steps.plan(0, cells[at], side)
    const last = steps.portal === NOWHERE ? steps.end : steps.portal
    if (last !== cells[at] + walker.topology.offsets[side]) slides.push([cells[at], last])
  }
  return { cells, script, slides }
}

/** The steps from `source` to each cell. */
export function distancesFrom(level: Level, source: Position): DistanceField {
  const { maze } = level
  if (goesByWalls(level) || !maze.isOpen(source.x, source.y)) return distanceField(maze, [source])
  const start = maze.indexOf(source.x, source.y)
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  let farthest = (distances[start] = 0)
  walkerOn(level, stepsIn(level, source)).search(start, (cell, steps) => {
    farthest = distances[cell] = steps
    return PASS
  })
  return { distances, farthest }
}

/** What a path or a distance leaves out in this level, to follow a sentence; or nothing. */
export const termsOfWays = (level: Level): string =>
  level.blocks.length > 0 || THING_KINDS.some((kind) => level.things(kind).some(waitsForSignal))
    ? ', with nothing pushed and no signal changed'
    : ''

const waitsForSignal = (thing: AnyThing): boolean => Boolean(valuesOf(thing).when)
