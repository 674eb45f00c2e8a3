import { countProblem, nameProblem } from '../limits'
import type { Position } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { THING_KINDS, type AnyThing, type Level, type ThingKind } from './level'
import { rulesProblem } from './rules'
import { thingsAt } from './thing-index'

const thingLabel = (thing: AnyThing): string => ('name' in thing ? thing.name : 'an exit')

export function standingProblem(subject: string, { x, y }: Position, maze: Maze): string | null {
  if (maze.isOpen(x, y)) return null
  if (maze.contains(x, y))
    return `${subject} is at (${x}, ${y}), a wall; it must be on an open cell`
  const bounds = `x must be 0 to ${maze.width - 1} and y 0 to ${maze.height - 1}`
  return `${subject} is at (${x}, ${y}), outside the level; ${bounds}`
}

export interface InvalidThing {
  kind: ThingKind
  index: number
  problem: string
}

/** The first thing that stands where it may not, so that a reader can name its line or key. */
export function findMisplacedThing(level: Level): InvalidThing | null {
  for (const kind of THING_KINDS) {
    const things = level.things(kind)
    for (let index = 0; index < things.length; index++) {
      const problem =
        standingProblem(thingLabel(things[index]), things[index], level.maze) ??
        (kind === 'monsters' ? sharingProblem(level, index) : null)
      if (problem) return { kind, index, problem }
    }
  }
  return null
}

function sharingProblem({ monsters }: Level, index: number): string | null {
  const { x, y, name } = monsters[index]
  const [first, second] = thingsAt(monsters, x, y)
  if (second !== monsters[index]) return null
  return `${name} is at (${x}, ${y}), where ${first.name} is; a cell holds one monster`
}

/** Why this level could not be run or saved, or null if it can. */
export function levelProblem(level: Level): string | null {
  return (
    nameProblem("the level's name", level.name) ??
    rulesProblem(level.rules) ??
    THING_KINDS.map((kind) => countProblem(kind, level[kind].length)).find(Boolean) ??
    findMisplacedThing(level)?.problem ??
    null
  )
}
