import { isSecret } from '#core/art/thing-figure'
import { isSameCell, type Position } from '#core/maze/cell'
import { DIRECTIONS } from '#core/maze/directions'
import { moveAlong, type Move } from '#core/maze/move'
import type { StepPreview } from '#core/simulation/preview'
import { dangersOf, type Attempt } from './attempt'

/** Far more than a screen shows. */
const MOST_CELLS_SEARCHED = 10_000

/** A step of a route, and where it is expected to end. */
export interface Leg {
  readonly move: Move
  readonly end: Position
}

/** A walk must not steer around what the player cannot see. */
const isPlain = ({ does, meets }: StepPreview): boolean => does === 'walk' && meets.every(isSecret)

/** Whether the player should see what it costs or moves before it is taken. */
export const needsOwnTap = (step: StepPreview): boolean =>
  step.does === 'push' ||
  dangersOf(step).length > 0 ||
  step.meets.some(({ kind }) => kind === 'shops')

function search(attempt: Attempt, goal: Position, hasFog: boolean): Leg[] | null {
  const { level, seen, hero } = attempt
  const cellOf = ({ x, y }: Position) => level.maze.indexOf(x, y)
  const isKnown = (at: Position) => !hasFog || seen[cellOf(at)]
  if (!level.maze.isOpen(goal.x, goal.y) || !isKnown(goal)) return null

  type Way = (Leg & { before: Way }) | null
  const legsOf = (last: Way): Leg[] => {
    const legs: Leg[] = []
    for (let way = last; way; way = way.before) legs.push(way)
    return legs.reverse()
  }
  const ways = new Map<number, Way>([[cellOf(hero), null]])
  /** To the goal's side, for one that cannot be entered. */
  let bump: Way = null
  for (const before of ways.values()) {
    if (ways.size > MOST_CELLS_SEARCHED) break
    const from = before?.end ?? hero
    for (const { dx, dy, letter: move } of DIRECTIONS) {
      const step = attempt.preview(move, from)
      const way = { move, end: step.end, before }
      const isBeside = isSameCell({ x: from.x + dx, y: from.y + dy }, goal)
      const goesThrough = step.meets[0]?.kind === 'portals'
      const arrives = goesThrough
        ? isSameCell(step.meets[0], goal)
        : step.does === 'use'
          ? isBeside
          : step.does !== 'nothing' && isSameCell(step.end, goal)
      if (arrives) return legsOf(way)
      if (isBeside && step.does === 'nothing') bump ??= way
      if (isPlain(step) && isKnown(step.end) && !ways.has(cellOf(step.end)))
        ways.set(cellOf(step.end), way)
    }
  }
  return bump && legsOf(bump)
}

/**
 * The way to a tapped cell. Short of that cell it takes no item, key, fight, trap, plate, portal or exit,
 * and pushes nothing. With no such way it is a harmless step toward the cell, or none.
 */
export function routeTo(attempt: Attempt, goal: Position, hasFog: boolean): Leg[] {
  const route = search(attempt, goal, hasFog)
  if (route) return route
  const { x, y } = attempt.hero
  const move = moveAlong(goal.x - x, goal.y - y)
  const step = attempt.preview(move)
  const slides = step.does === 'walk' && !isSameCell(step.end, attempt.ahead(move))
  const isAimed = goal.x === x || goal.y === y
  return needsOwnTap(step) || step.does === 'use' || (slides && !isAimed)
    ? []
    : [{ move, end: step.end }]
}
