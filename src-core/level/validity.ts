import {
  byKind,
  KINDS,
  oneOfKind,
  sharingRule,
  THING_KINDS,
  type ThingKind,
} from '../mechanics/kinds'
import { countProblem, nameProblem } from '../limits'
import type { Position } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { atOnce, mapAll, type Work } from '../work'
import type { Invalid } from './first-invalid'
import { floorsProblem } from './floors'
import { allThings, type Level } from './level'
import { lookProblem } from './look'
import { findInvalidPlayer } from './player'
import { noLandingAt } from './portals'
import { rulesProblem } from './rules'
import { signalsProblem } from './signal'
import { findInvalidTarget } from './target'
import { thingProblem } from './thing-fault'
import { thingsAt } from './thing-index'
import { typesProblem } from './thing-type'
import { thingLabel, type AnyThing } from './things'

function standingProblem(thing: AnyThing, maze: Maze): string {
  const [subject, { x, y }] = [thingLabel(thing), thing]
  if (maze.contains(x, y))
    return `${subject} is at (${x}, ${y}), a wall; it must be on an open cell`
  const bounds = `x must be 0 to ${maze.width - 1} and y 0 to ${maze.height - 1}`
  return `${subject} is at (${x}, ${y}), outside the level; ${bounds}`
}

export interface InvalidThing extends Invalid {
  readonly kind: ThingKind
}

/** The cells that more than one thing stands on, which are few. */
function sharedCells(level: Level): Set<number> {
  const cells = new Int32Array(THING_KINDS.reduce((sum, kind) => sum + level[kind].length, 0))
  let count = 0
  for (const kind of THING_KINDS) {
    // Not `indexOf`, which throws for a thing outside the level.
    for (const { x, y } of level[kind]) cells[count++] = y * level.width + x
  }
  return new Set(cells.sort().filter((cell, at) => cell === cells[at + 1]))
}

/** The first thing that stands where it may not, so that a reader can name its line or key. */
export function findMisplacedThing(level: Level): InvalidThing | null {
  const { maze } = level
  const shared = sharedCells(level)
  for (const kind of THING_KINDS) {
    const things = level.things(kind)
    for (let index = 0; index < things.length; index++) {
      const thing = things[index]
      const { x, y } = thing
      if (!maze.isOpen(x, y)) return { kind, index, problem: standingProblem(thing, maze) }
      const problem =
        (shared.has(maze.indexOf(x, y)) ? sharingProblem(level, thing) : null) ??
        (thing.kind === 'portals' ? targetProblem(level, thing.to, thingLabel(thing)) : null)
      if (problem) return { kind, index, problem }
    }
  }
  return null
}

/** Why a portal could not lead to this cell, or null if it can. */
export function targetProblem(level: Level, { x, y }: Position, portal = 'it'): string | null {
  const { maze } = level
  const where = `${portal} leads to (${x}, ${y})`
  if (!maze.isOpen(x, y)) {
    return `${where}, ${maze.contains(x, y) ? 'a wall' : 'outside the level'}; it must lead to an open cell with no door`
  }
  const kind = noLandingAt(level, { x, y })
  if (!kind) return null
  return `${where}, ${oneOfKind(kind)}; it must lead to an open cell with no ${KINDS[kind].one}`
}

/** Of two things that may not share a cell, the fault is that of the later one in the file. */
const EARLIER_RIVALS = byKind((kind) =>
  THING_KINDS.slice(0, THING_KINDS.indexOf(kind) + 1).filter((other) => sharingRule(kind, other)),
)

function sharingProblem(level: Level, thing: AnyThing): string | null {
  const { x, y, kind } = thing
  for (const rival of EARLIER_RIVALS[kind]) {
    const [first, second] = thingsAt(level.things(rival), x, y)
    if (rival === kind ? second !== thing : !first) continue
    const where = `${thingLabel(thing)} is at (${x}, ${y}), where ${thingLabel(first)} is`
    return `${where}; ${sharingRule(kind, rival)}`
  }
  return null
}

function* valuesProblem(level: Level): Work<string | null> {
  const [problem] = yield* mapAll(allThings(level), (thing) => thingProblem(thing, level.rules))
  return problem ?? null
}

/** Why this level could not be run or saved, or null if it can. */
export const levelProblem = (level: Level): string | null => atOnce(findLevelProblem(level))

export function* findLevelProblem(level: Level): Work<string | null> {
  return (
    nameProblem("the level's name", level.name) ??
    rulesProblem(level.rules) ??
    THING_KINDS.map((kind) => countProblem(kind, level[kind].length)).find(Boolean) ??
    findMisplacedThing(level)?.problem ??
    (yield* valuesProblem(level)) ??
    floorsProblem(level.floors, level) ??
    signalsProblem(level.signals) ??
    typesProblem(level.types) ??
    findInvalidPlayer(level.players)?.problem ??
    findInvalidTarget(level.targets, level.players)?.problem ??
    lookProblem(level.look)
  )
}
